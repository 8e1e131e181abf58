// What languages and solvers print around, and instead of, plain numbers. Line ends are kept.
import { lineEndsOf } from './form.ts';

type Rule = [pattern: RegExp, plain: string | ((match: string) => string)];

/** `q[0] = 2`, `x0 = 2` or `'Q_0': 2`, but not the label of a list, as in `Q1: 2 4 1 3`. */
const VARIABLE =
  /["']?\b(?:[qx]|queens?|board|pos)[_[]?(\d{1,9})\]?["']? ?[:=] ?(\d{1,9})\b(?![ ,]{1,9}\d)/gi;

/** Solvers name a variable for each row, in any order. A name that comes again starts a new board. */
function asLists(variables: string): string {
  const boards: Map<number, string>[] = [];
  for (const [, index, value = ''] of variables.matchAll(VARIABLE)) {
    if (boards.at(-1)?.has(Number(index)) ?? true) boards.push(new Map());
    boards.at(-1)?.set(Number(index), value);
  }
  const lists = boards.map((values) => {
    const first = values.has(0) ? 0 : 1;
    return Array.from({ length: values.size }, (_, index) => values.get(first + index));
  });
  if (lists.some((list) => list.includes(undefined))) return variables;
  return lists.map((list) => `[${list}]`).join(' ') + lineEndsOf(variables);
}

/** Two or more in a row: one alone is a remark, such as Prolog's last `false.` */
const runOf = (item: RegExp): RegExp => new RegExp(`(?:${item.source}[\\s,;|]{0,40}){2,}`, 'gi');

const asBits = (text: string): string => text.replace(/true/gi, '1').replace(/false/gi, '0');

const RULES: Rule[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with Escape.
  [/\x1b\[[\d;]*m/g, ''],
  // Markdown's fences, bold words and inline code, and LaTeX's tables.
  [/\*\*([A-Za-z][a-z]{2}[^*\n]{0,80})\*\*/g, '$1'],
  [/^ *(?:```|~~~)\w* *$|(?<!`)`(?!`)/gm, ''],
  [/\\\\|\\hline/g, ''],
  [/&/g, ','],
  // MiniZinc, and the number of one of clingo's answers.
  [/(?<=^Answer): \d+.*$(?=\n\w+\()/gm, ''],
  [/\barray\dd\((?:\d+\.\.\d+, ?){1,2}/g, '('],
  [/(?<=\[)\||\|(?=\])/g, ''],
  // NumPy and its kin.
  [/\b(?:np|numpy)\.u?int\d+\((\d+)\)/g, '$1'],
  [/\b(?:np\.)?(?:array|matrix|tensor|list|vector|c)(?=\()|\bdtype=[\w.'<]+/gi, ''],
  // The indices that R and MATLAB put beside and above their numbers.
  [/^\[\[\d+\]\](?=\n *\[1\] )|^ *\[,\d+\][ [\],\d]*$|^ *\[\d+,?\] +(?=[^[(\s])/gm, ''],
  [/^ *Columns? \d+(?: (?:through|and) \d+)?:? *$/gm, ''],
  // Java's maps, and the full stop of Prolog or of a sentence.
  [/=(?<=[{,] ?\d{1,9}=)(?=\d)/g, ':'],
  [/(?<=\d ?[\]}]) ?\.(?=$| [A-Z])/gm, ''],
  // Nothing, in a list of columns.
  [/(?<=[[,] ?)(?:None|null|nil)(?= ?[,\]])/g, '-1'],
  [runOf(/\b(?:true|false)\b/), asBits],
  [runOf(VARIABLE), asLists],
  // Squares in words. Objects have a reader of their own.
  [/(?<!\{\s{0,40})\brow[ :=]{1,3}(\d+)[ ,;:>-]{1,4}col(?:umn)?[ :=]{1,3}(\d+)/gi, '($1, $2)'],
  [/(?<!\{\s{0,40})\bcol(?:umn)?[ :=]{1,3}(\d+)[ ,;:>-]{1,4}row[ :=]{1,3}(\d+)/gi, '($2, $1)'],
  [/\bR(\d+)C(\d+)\b/gi, '($1, $2)'],
  [/^ *(?:row|queen) ?(\d+) ?(?:[:=]|->) ?(\d{1,3}) *$/gim, '($1, $2)'],
  [/^ *col(?:umn)? ?(\d+) ?(?:[:=]|->) ?(\d{1,3}) *$/gim, '($2, $1)'],
  // The names of a grid's rows, and of a table's columns: `c1,c2,c3` above numbers is no position.
  [/^ *row ?\d+ ?[:|=] ?(?=(?:[[ ,'"|]{0,4}[._qxo01#-]){3})/gim, ''],
  [/^"?([a-z])[01](?:[",;\t| ]+\1\d+){2,99}"?$(?=\n"?\d)/gim, 'header'],
  // Numbered queens, before their squares or in a grid.
  [/\bQ\d+ ?[:=] ?(?=\()/gi, ''],
  [/\bQ(?:(?<=[._-] [._-] {1,4}Q)\d+(?![\d/])|\d+(?= {1,4}[._-] {1,4}[._-]))/g, 'Q'],
];

export const withoutPrintouts = (text: string): string =>
  RULES.reduce((result, [pattern, plain]) => result.replace(pattern, plain as string), text);
