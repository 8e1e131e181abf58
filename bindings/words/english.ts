const FORMAT = new Intl.NumberFormat('en');

export const grouped = (value: number | bigint): string => FORMAT.format(value);

/** "1 solution", "1,024 solutions". */
export const counted = (count: number | bigint, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const LIST = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export const listed = (items: Iterable<string>): string => LIST.format(items);

/** "a 4 by 4 board", "an 8 by 8 board". Spoken, a number may begin with eight, eleven or eighteen. */
export const aBoardOf = (size: number): string =>
  `${/^(8|1[18](\d{3})*$)/.test(String(size)) ? 'an' : 'a'} ${size} by ${size} board`;

/** What may go either way is never rounded to 0% or 100%. */
export function chanceInWords(chance: number): string {
  if (chance < 0.01) return 'under 1%';
  return chance > 0.99 && chance < 1 ? 'over 99%' : `${Math.round(100 * chance)}%`;
}

/** Two decimals, unless those would round it to nothing. */
export const temperatureInWords = (temperature: number): string =>
  temperature < 0.01 ? temperature.toPrecision(1) : temperature.toFixed(2);
