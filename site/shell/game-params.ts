import { type Difficulty, limits, type NormalBoard } from 'nqueens-wasm';
import { latestDate } from '../saved/games/daily.ts';
import { RULE_NAMES } from '../widgets/board/rule-sets.ts';
import { ParamReader } from './params.ts';
import { GRADES, PLAYABLE, PUZZLE_RULES, type PuzzleRules } from './playable.ts';

/** What is left out is as it was last time. */
export type GameAsked =
  | { mode: 'latest' }
  | { mode: 'puzzle'; rules: PuzzleRules; size?: number; grade?: Difficulty; isNew?: boolean }
  /** With `keepsYesterdays`, a game that midnight has overtaken stays in hand. */
  | { mode: 'daily'; rules: PuzzleRules; date?: string; keepsYesterdays?: boolean }
  | { mode: 'shared'; board: NormalBoard };

/** The game that an address describes. docs/addresses.md lists the parameters. */
export function gameAt(params: URLSearchParams, report?: (text: string) => void): GameAsked {
  const reader = new ParamReader(params, report);
  const mode = reader.word('mode', ['classic', 'puzzle', 'daily']);
  if (mode === 'daily') {
    const date = reader.date('date', latestDate());
    return { mode, rules: reader.word('rules', PUZZLE_RULES), date, keepsYesterdays: !date };
  }
  const named = params.has('regions') ? 'regions' : params.get('rules');
  if (mode === 'puzzle' || (named === 'regions' && !params.has('regions'))) {
    const rules = reader.word('rules', PUZZLE_RULES);
    const { least, most } = limits.puzzle[rules];
    const size = reader.number('n', least, most, 8);
    return { mode: 'puzzle', rules, size, grade: reader.word('grade', GRADES) };
  }
  if (!params.has('mode') && !reader.hasBoard) return { mode: 'latest' };
  return { mode: 'shared', board: reader.board({ ...PLAYABLE, rules: RULE_NAMES }) };
}
