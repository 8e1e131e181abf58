// What a single line looks like. Every pattern here takes time linear in the line's length.

/**
 * A `'filler'` (blank, a rule, a bracket) belongs to whatever is round it. A `'role'` says whether
 * the squares after it are queens or blocked. A `'title'` is anything that is not understood.
 */
export type Kind = 'grid' | 'fen' | 'squares' | 'numbers' | 'role' | 'filler' | 'title';

export type Form = Exclude<Kind, 'filler' | 'title'>;

export const isData = (kind: Kind): kind is Form => kind !== 'filler' && kind !== 'title';

export const BLOCKING = /block(?:s|ed)?|forbidden|excluded|obstacles?/i;

/** Words that say what the squares after them are, as in `Blocked: a1`, `queen(1,2)` or CSPLib's files. */
export const ROLE = new RegExp(
  `\\b(?:letting )?(q(?=\\()|queens?|givens?|init|${BLOCKING.source})(?: squares| queens| are| placed)?` +
    '(?: ?[:=]| (?:on|at|be)\\b|(?= ?[([{]| Q?[a-z]\\d))',
  'gi',
);

const STATED_SIZE =
  /^(?:letting |#const |int:? )?(?:n|size|board size) ?(?:[:=]|be) ?(\d+)[\s;,.]*$/i;
const DATE_OR_TIME = /^\W*(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d)(?!\d)/;
/** `# 1`, `--- 1 ---`, `8 x 8`, or a version number. */
const WORDLESS_TITLE =
  /^\s*#+ ?\d+\s*$|[-*#]{2} \d+ [-*#]{2}|[2-9]0? ?x ?[1-9]|^\s*(\d\d) ?x ?\1\s*$|\d[.:-]\d{1,9}[.:-]?\d/i;
const WORD = /(?<![a-z])(?!and\b)[a-z]+(?![a-z\d])|[a-z]{7}/i;
const CAPITALISED = /(?<![A-Za-z])[A-PR-Z][a-z]/;
const BARE_NUMBER = /(?<![a-z\d])\d/i;

export function statedSize(line: string): number | undefined {
  const digits = STATED_SIZE.exec(line.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The size in the label of a position on the same line, as in `10x10 board: b4 d5`. */
export function sizeInLabel(label: string): number | undefined {
  const [, named, side] = /\b(?:n|size)[ :=]{1,3}(\d+)|\b(\d+) ?x ?\2\b/i.exec(label) ?? [];
  return (named ?? side) === undefined ? undefined : Number(named ?? side);
}

/** The ranks of a FEN, without its other fields. Other pieces pass, to be refused by name. */
export function fenRanks(line: string): string[] | undefined {
  const field = /^[\s"'[]*(?:fen[\s:"]+)?([\dkqrbnp/]+)(?:[\s_"';,\]]|$)/i.exec(line)?.[1];
  if (!field?.includes('/')) return undefined;
  const ranks = field.split('/', 1 << 16).filter(Boolean);
  const isEmptyBoard = ranks.every((rank) => Number(rank) === ranks.length);
  const hasPieces = /q/i.test(field) && /\d/.test(field);
  return ranks.length > 1 && (isEmptyBoard || hasPieces) ? ranks : undefined;
}

/** A line of one mark, which is a rule unless the grid round it is drawn with that mark. */
export const isSolid = (line: string): boolean => /^(?:-{3,}|_{3,}|\*{3,})$/.test(line.trim());

export const isRule = (line: string): boolean =>
  /^\s*(?:```|~~~)/.test(line) ||
  (!/[^\s+=|:-]/.test(line) && /[+=]|\|[ :]?---|:-+:?\||-:\|/.test(line));

function isNumbers(line: string): boolean {
  const bare = line.replace(/(?<=\d\.?)e\+?\d|\band\b/gi, '');
  // A dot or a dash that belongs to no number is an empty square.
  const isDrawn = /(?<!\d)\.|--|- -|^\s*-\s.*-\s*$/.test(bare.replace(/\)\./g, ')'));
  return !isDrawn && !/[^\d\s,;:|/.&<>()[\]{}"'-]/.test(bare) && !DATE_OR_TIME.test(line);
}

function kindOfBare(line: string): Kind {
  if (!/[^\s,;()[\]{}]/.test(line) || isSolid(line) || isRule(line)) return 'filler';
  if (fenRanks(line)) return 'fen';
  if (/\d/.test(line) && isNumbers(line)) return 'numbers';
  const isWordy = WORD.test(line) || CAPITALISED.test(line) || BARE_NUMBER.test(line);
  if (!isWordy && /[a-z]\d/i.test(line) && !/[^ -~\t]|[#%]/.test(line)) return 'squares';
  const hasOnlyMarks = !/[^qxo*@#._\d\s,;:|/()[\]{}"'-]/i.test(line);
  return hasOnlyMarks && !WORDLESS_TITLE.test(line) && !DATE_OR_TIME.test(line) ? 'grid' : 'title';
}

/** Two numbers, or packed digits. A lone number after a word is a count, a time or the like. */
export const holdsPosition = (text: string): boolean =>
  /\d[^\d.]+\d|^\W*\d{4,9}\W*$/.test(text) && !/\d\.\d*[1-9]/.test(text.slice(0, 100));

export function kindOf(line: string): Kind {
  if (/^\d+$/.test(line)) return 'numbers';
  const bare = line.replace(ROLE, ' ');
  const kind = kindOfBare(bare);
  if (bare === line) return kind;
  if (kind === 'filler') return 'role';
  return kind === 'squares' || (kind === 'numbers' && holdsPosition(bare)) ? kind : 'title';
}

/** `1.`, `#1`, `1 -` or `(1)` in a list of boards, or a length as in `(4) [` and `int[4] {`. */
const NUMBERING =
  /^\s*(?:#?\d+[:.)] |#\d+ |\d+ - (?=[^-]+$)|\w*[([]\d+[)\]] (?! *[([]\d+[)\]])|\d+ (?=[[({][^[({]+$))/;

/** Without a comment at its end, and without a number in front that is no part of the position. */
export function trimmed(line: string): string {
  const comment = line.search(/\s(?:#|\/\/|%) ?(?![qxo]+\b)[a-z]{2}/i);
  const body = comment > 0 ? line.slice(0, comment) : line;
  const rest = body.replace(NUMBERING, '');
  if (rest === body || /[:.]/.test(rest) || /^[01\s]+$/.test(rest)) return body;
  return /\d{4}|\d\D+\d+\D+\d|[a-z]\d/i.test(rest) ? rest : body;
}
