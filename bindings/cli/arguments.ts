import { parseArgs } from 'node:util';
import type { Rules } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import { RULES } from '../module/input/rules.ts';
import { oneOf, refuse } from '../module/input/values.ts';
import { LOCAL_OPTIONS } from '../module/search/local-options.ts';

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;

const OPTIONS = {
  help: { ...SWITCH, short: 'h' },
  version: { ...SWITCH, short: 'v' },
  json: SWITCH,
  unique: SWITCH,
  size: TEXT,
  rules: TEXT,
  base: TEXT,
  'list-of': TEXT,
  format: TEXT,
  seed: TEXT,
  limit: TEXT,
  count: TEXT,
  workers: TEXT,
  checkpoint: TEXT,
  shard: TEXT,
  difficulty: TEXT,
  style: TEXT,
  motif: TEXT,
  board: TEXT,
  task: TEXT,
  algorithm: TEXT,
  order: TEXT,
  until: TEXT,
  start: TEXT,
  attempts: TEXT,
  sideways: TEXT,
  temperature: TEXT,
  cooling: TEXT,
  population: TEXT,
  mutation: TEXT,
  from: TEXT,
  naming: TEXT,
  tree: SWITCH,
  'no-captions': SWITCH,
};

type OptionName = keyof typeof OPTIONS;

const READING = ['size', 'rules', 'base', 'list-of'] as const;

const ACCEPTED = {
  solve: [...READING, 'seed', 'format'],
  list: [...READING, 'unique', 'limit', 'format'],
  check: [...READING],
  mark: [...READING, 'board', 'task', 'format'],
  count: [...READING, 'unique', 'workers', 'checkpoint', 'shard'],
  merge: [],
  puzzle: ['size', 'rules', 'difficulty', 'style', 'motif', 'seed', 'count', 'format'],
  grade: [...READING],
  hint: [...READING],
  heat: [...READING, 'workers'],
  dimacs: [...READING],
  steps: [
    ...READING,
    'algorithm',
    'order',
    'until',
    'seed',
    ...LOCAL_OPTIONS,
    'from',
    'limit',
    'format',
    'tree',
    'no-captions',
    'naming',
  ],
} satisfies Record<string, OptionName[]>;

export type CommandName = keyof typeof ACCEPTED;

export interface Request {
  name: CommandName;
  /** The words after the command, joined, so that `check 1 3 0 2` needs no quotes. */
  board: string | undefined;
  /** The same words, apart, for a command that takes files. */
  words: string[];
  options: { [Name in OptionName]?: (typeof OPTIONS)[Name] extends typeof TEXT ? string : boolean };
}

/** Gives the exit status. */
export type Command = (queens: Queens, request: Request) => Promise<number>;

/** What is wrong with these values is wrong whatever the BOARD, even one that makes no use of them. */
function checkValue(option: OptionName, value: string): void {
  if (option === 'base' && !/^0*[01]$/.test(value)) {
    refuse(`--base must be 0 or 1, not ${JSON.stringify(value)}.`);
  }
  if (option === 'checkpoint' && value === '-') {
    refuse(
      '--checkpoint needs a file, as it is read and then rewritten. For one named -, write ./-',
    );
  }
}

export function readArguments(words: string[]): Request | 'help' | 'version' {
  // The -1 of a list is no option.
  const args = words.map((word) => word.replace(/^(?=-\d)/, ' '));
  // Not strict, so that the messages can say what each command accepts.
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [first, ...rest] = tokens
    .filter(({ kind }) => kind === 'positional')
    .map(({ index }) => words[index] as string);
  if (values.help || first === 'help') return 'help';
  if (values.version) return 'version';

  if (first === undefined) refuse('A command is needed. --help lists them.');
  const name = oneOf(first, 'The command', Object.keys(ACCEPTED) as CommandName[]);
  const accepted: OptionName[] = [...ACCEPTED[name], 'json'];
  const options: Record<string, string | boolean> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option =
      accepted.find((known) => known === token.name) ??
      refuse(`${name} has no option ${token.rawName}. It accepts --${accepted.join(', --')}.`);
    if (OPTIONS[option].type === 'boolean') {
      if (token.value !== undefined) refuse(`--${option} takes no value.`);
      options[option] = true;
      continue;
    }
    const value = token.inlineValue ? token.value : words[token.index + 1];
    const isNextOption = !token.inlineValue && /^-\D/.test(value ?? '');
    if (!value || isNextOption) refuse(`--${option} needs a value.`);
    checkValue(option, value);
    options[option] = value;
  }
  if (options.json && options.format) refuse('--json cannot go with --format. Leave one out.');
  const board = rest.length > 0 ? rest.join(' ').trimStart() : undefined;
  return { name, board, words: rest, options };
}

/** Plain digits, or thousands as in 1,000,000 and 1_000_000. */
export const asNumber = (text: string): number | undefined =>
  /^(?:\d+|[1-9]\d{0,2}(?:[,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined;

export const rulesOption = ({ options }: Request): Rules | undefined =>
  options.rules === undefined ? undefined : oneOf(options.rules, '--rules', RULES);

export function numberOption({ options }: Request, name: OptionName): number | undefined {
  const text = options[name];
  if (typeof text !== 'string') return undefined;
  return asNumber(text) ?? refuse(`--${name} must be a whole number, not ${JSON.stringify(text)}.`);
}

export function fractionOption({ options }: Request, name: OptionName): number | undefined {
  const text = options[name];
  if (typeof text !== 'string') return undefined;
  if (/^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(text)) return Number(text);
  return refuse(`--${name} must be a number such as 0.5, not ${JSON.stringify(text)}.`);
}
