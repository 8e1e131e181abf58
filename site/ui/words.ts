export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const LIST = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export const listed = (items: Iterable<string>): string => LIST.format(items);
