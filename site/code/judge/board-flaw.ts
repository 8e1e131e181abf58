import type { Board, Conflict, Line, Queens, Square } from 'nqueens-wasm';
import {
  aBoardOf,
  capitalised,
  isAmong,
  rayOf,
  squareName,
} from '../../../bindings/teaching/index.ts';
import { range } from '../../ui/numbers.ts';
import { type Scene, sceneOf } from '../../widgets/board/scene.ts';
import type { Figure, Finding } from './exercise.ts';
import type { WrittenBoard } from './written-board.ts';

const MEETINGS: Partial<Record<Line, string>> = { touching: 'touch at a corner' };

/** As a program would index it: "(3, 2)". */
export const at = (square: Square): string => squareName(square, 0, 'index');

/** The queens on the board of a task, which may have regions and queens of its own. */
export function figureOf(task: Board, queens: Square[], caption: string, clash?: Conflict): Figure {
  const scene: Scene = {
    ...sceneOf(task),
    hasLetters: true,
    queens: queens.map((queen) => ({
      ...queen,
      isGiven: isAmong(queen, task.queens),
      look: clash && isAmong(queen, [clash.a, clash.b]) ? 'clash' : undefined,
    })),
    rays: clash && [rayOf(clash)],
  };
  return { scene, caption };
}

/** Says why a board is no answer to the task. `name` is what the sentence calls it. */
export function boardFlaw(
  engine: Queens,
  task: Board,
  written: WrittenBoard | undefined,
  name: string,
): Finding {
  const { size } = task;
  const form = `a list of strings that spell ${aBoardOf(size)} in \`.\` and \`Q\``;
  const subject = capitalised(name);
  if (!written) return { isRight: false, text: `${subject} is not ${form}.` };

  const { queens } = written;
  const [clash] = engine.conflicts({ ...task, queens });
  const figure = figureOf(task, queens, subject, clash);
  const flaw = (text: string, marks?: Partial<Scene>): Finding => ({
    isRight: false,
    text,
    figure: { ...figure, scene: { ...figure.scene, ...marks } },
  });
  if (clash) {
    const meeting = MEETINGS[clash.line] ?? `share a ${clash.line}`;
    return flaw(`On ${name}, the queens at ${at(clash.a)} and ${at(clash.b)} ${meeting}.`);
  }
  const lost = task.queens?.find((given) => !isAmong(given, queens));
  if (lost) {
    return flaw(`${subject} lacks the given queen at ${at(lost)}.`, {
      spots: [{ ...lost, look: 'clash' }],
    });
  }
  const row = range(0, size - 1).find((line) => queens.every((queen) => queen.row !== line));
  if (row === undefined) return flaw(`${subject} has its queens right, but is not ${form}.`);
  if (queens.length === 0) return flaw(`${subject} has no queen on it.`);
  return flaw(`${subject} has no queen in row ${row}.`, { lines: [{ row }] });
}
