import { type Program, programFor } from '../../../listings/index.ts';
import type { ListingLanguage } from '../../../listings/program.ts';
import type { ListedSearch } from '../search.ts';

const NAMES: Record<string, string> = {
  row: 'col',
  col: 'row',
  r: 'c',
  c: 'r',
  down: 'across',
  across: 'down',
};
const WORDS: Record<string, string> = { row: 'column', column: 'row', col: 'row' };

/** Only names and comments change, so the program does what it did. */
function byColumns(line: string): string {
  const [, code = '', comment = ''] = line.match(/^(.*?)((?:# |\/\/ ).*)?$/) ?? [];
  const renamed = code.replace(
    /(^|[^a-zA-Z\\])(row|col|down|across|r(?!\w)|c(?!\w))(?=s?(?![a-zA-Z]))/g,
    (_, before, name) => before + NAMES[name],
  );
  return renamed + comment.replace(/\b(row|column|col)(?=s?\b)/g, (word) => WORDS[word] as string);
}

/** The listing that the code and the call stack both speak of. */
export function programShown(search: ListedSearch, language: ListingLanguage): Program {
  const { method, board, order, start } = search;
  const { programs } = method;
  const chosen = programs.find((other) => other.language === language) ?? programs[0];
  const program = programFor(chosen, board, order, {
    ...search.startTrace().tuning,
    start,
  });
  if (order === 'rows') return program;
  return { ...program, code: program.code.split('\n').map(byColumns).join('\n') };
}
