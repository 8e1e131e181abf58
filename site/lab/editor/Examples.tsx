import type { NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { range } from '../../ui/numbers.ts';
import { NAUCK } from '../../widgets/board/boards.ts';
import { boardId, decodeBoard } from '../../widgets/board/codec.ts';
import { linkToBoard } from './drafts.ts';

interface Example {
  title: string;
  board: NormalBoard;
  /** Without one, the editor's usual sentence says enough. */
  invitation?: string;
}

const EXAMPLES: Example[] = [
  {
    title: 'Nauck’s puzzle',
    board: NAUCK,
    invitation:
      'Nauck set this puzzle in 1850: where do the other six queens go? Press Solve, or change the board to make your own.',
  },
  {
    title: 'Blocked diagonals',
    board: {
      size: 8,
      queens: [],
      blocked: range(0, 7).flatMap((row) => [row, 7 - row].map((col) => ({ row, col }))),
    },
    invitation: 'Can eight queens keep off both long diagonals? Press Solve, or count the ways.',
  },
  {
    title: 'Regions',
    board: decodeBoard({
      size: 6,
      given: [],
      blocked: [],
      regions: 'AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC',
    }),
  },
  { title: 'Empty board', board: { size: 8, queens: [], blocked: [] } },
];

export const exampleOn = (board: NormalBoard): Example | undefined =>
  EXAMPLES.find((example) => boardId(example.board) === boardId(board));

export const Examples = (): JSX.Element => (
  <nav class="note lab-examples" aria-label="Examples">
    Try:
    {EXAMPLES.map(({ title, board }) => (
      <a key={title} href={linkToBoard(board)}>
        {title}
      </a>
    ))}
  </nav>
);
