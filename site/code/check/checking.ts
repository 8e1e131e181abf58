import { type Board, limits, type Queens } from 'nqueens-wasm';
import {
  Assignment,
  capitalised,
  grouped,
  isRefusal,
  likelierTask,
  type Report,
  remarksOn,
  reportOn,
  type Task,
  tallyOf,
} from '../../../bindings/teaching/index.ts';

/** The sizes to choose from. Beyond these, checking every solution would stall the page. */
export const LARGEST_CHOSEN: Record<Task, number> = { all: 12, one: 32, count: limits.published };
export const MOST_CHARACTERS = 5_000_000;

const USE_THE_COMMAND = 'The command nqueens mark takes more.';

export interface Checked {
  /** The size that it was checked as. */
  size: number;
  isRight: boolean;
  verdict: string;
  report?: Report;
}

const refused = (size: number, verdict: string): Checked => ({ size, isRight: false, verdict });

function checkedOf(report: Report): Checked {
  const { assignment, isRight, boards } = report;
  const tally = isRight ? `Right: ${tallyOf(report)}` : capitalised(tallyOf(report));
  const sentences = [
    !isRight && assignment.task !== 'all' && 'Not quite.',
    tally,
    ...remarksOn(report),
    likelierTask(report) === 'one' &&
      'Its one board is a solution. If one was asked for, choose “One solution”.',
  ];
  const verdict = sentences.filter(Boolean).join(' ');
  const hasFindings = boards > 0 || assignment.task === 'all';
  return {
    size: assignment.problem.size,
    isRight,
    verdict,
    report: hasFindings ? report : undefined,
  };
}

const saying = (checked: Checked, sentence: string): Checked => ({
  ...checked,
  verdict: `${checked.verdict} ${sentence}`,
});

async function checkAs(engine: Queens, text: string, problem: Board, task: Task): Promise<Checked> {
  const assignment = new Assignment(engine, problem, task);
  const report = await reportOn(assignment, text);
  const { otherSize: size, boards, totalsOnly } = report;
  if (totalsOnly) {
    return saying(
      await checkAs(engine, text, problem, 'count'),
      'There are no boards, so only the total was checked.',
    );
  }
  if (!size || !assignment.isPlain) return checkedOf(report);
  const subject = `${boards > 0 ? 'Every board has' : 'The total is for'} size ${grouped(size)}, not ${problem.size}`;
  if (task === 'one' || size <= LARGEST_CHOSEN[task]) {
    const other = await reportOn(new Assignment(engine, { size }, task), text);
    return saying(checkedOf(other), `${subject}, so it was checked as that size.`);
  }
  const limit =
    task === 'all'
      ? `Every solution is checked here up to size ${LARGEST_CHOSEN.all}. ${USE_THE_COMMAND}`
      : 'There is no confirmed total for that size.';
  return refused(problem.size, `${subject}. ${limit}`);
}

export async function check(
  engine: Queens,
  text: string,
  problem: Board,
  task: Task,
): Promise<Checked> {
  const { size } = problem;
  if (!text.trim())
    return refused(size, 'There is nothing to check. Paste what your program prints.');
  if (text.length > MOST_CHARACTERS) {
    return refused(
      size,
      `This has more than ${grouped(MOST_CHARACTERS)} characters. ${USE_THE_COMMAND}`,
    );
  }
  try {
    return await checkAs(engine, text, problem, task);
  } catch (error) {
    if (isRefusal(error)) return refused(size, `This could not be read. ${error.message}`);
    throw error;
  }
}
