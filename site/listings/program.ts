export const LANGUAGES = ['Python', 'JavaScript', 'Java', 'C++'] as const;

export type ListingLanguage = (typeof LANGUAGES)[number];

export interface Program {
  language: ListingLanguage;
  /** The file without its card. */
  source: string;
  /** What is shown and copied: the file without its marks too. */
  code: string;
  /** The line, from 0, that ends in the comment `step: name`, for each name. */
  marks: Readonly<Record<string, number>>;
}

const CARD = /^"""(.*?)"""\n/s;
const MARK = /\s+(?:#|\/\/) step: (\w+)$/;

export function programOf(language: ListingLanguage, file: string): Program {
  const marks: Record<string, number> = {};
  const source = file.replaceAll('\r', '').replace(CARD, '');
  const unmarked = source.split('\n').map((line, number) => {
    const name = line.match(MARK)?.[1];
    if (name) marks[name] = number;
    return line.replace(MARK, '');
  });
  return { language, source, code: unmarked.join('\n'), marks };
}

/** What a method's listing says of it, in its opening docstring. */
export interface Card {
  title: string;
  /** Its place in the menu. */
  lesson: number;
  idea: string;
  time: string;
  space: string;
  use: string;
  avoid: string;
}

export function cardOf(source: string): Card {
  const text = source.replaceAll('\r', '').match(CARD)?.[1] ?? '';
  const [title = '', ...entries] = text.replace(/\n +/g, ' ').split('\n');
  const entry = (name: string): string =>
    entries.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2) ?? '';
  return {
    title,
    lesson: Number(entry('Lesson')),
    idea: entry('Idea'),
    time: entry('Time'),
    space: entry('Space'),
    use: entry('Use'),
    avoid: entry('Avoid'),
  };
}
