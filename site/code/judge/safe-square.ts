import type { Attack, Queens, Square } from 'nqueens-wasm';
import { rayOf } from '../../../bindings/teaching/index.ts';
import { type Clash, directionOf, joinedDiagonals, shortReach } from './board-causes.ts';
import { at } from './board-flaw.ts';
import { always, type Cause, firstOf } from './causes.ts';
import type { Case, Finding, Judge, Sample } from './exercise.ts';

const attacksOn = (engine: Queens, { board, square }: Case): Attack[] =>
  engine.attacks(board, square);

const isSafe = (engine: Queens, test: Case): boolean => attacksOn(engine, test).length === 0;

function check(engine: Queens, sample: Sample): Finding {
  const { board, value } = sample;
  const square = sample.square as Square;
  const [attack] = attacksOn(engine, sample);
  const truth = attack
    ? `the queen at ${at(attack.by)} attacks ${at(square)} along a ${attack.line}`
    : `no queen attacks ${at(square)}`;
  const said =
    typeof value === 'boolean' ? (value ? '`True`' : '`False`') : 'neither `True` nor `False`';
  const isRight = value === !attack;
  const scene = {
    size: board.size,
    queens: board.queens ?? [],
    spots: [{ ...square, look: attack ? 'clash' : 'trying' } as const],
    rays: attack && [rayOf(attack)],
  };
  return {
    isRight,
    text: `It returned ${said}, ${isRight ? 'as' : 'and'} ${truth}.`,
    figure: { scene, caption: `${at(square)} is ${attack ? 'attacked' : 'safe'}` },
  };
}

function causes(engine: Queens, all: Sample[], wrong: Sample[]): Cause[] {
  const outline = firstOf({
    printed:
      all.every((it) => it.value === null) && wrong.every((it) => /true|false/i.test(it.printed)),
    'no-return': all.every(({ value }) => value === null),
    'no-true': wrong.every((it) => it.value === null && isSafe(engine, it)),
    inverted: all.every((it) => it.value === !isSafe(engine, it)),
    'not-boolean': all.every((it) => it.value === Number(isSafe(engine, it))),
  });
  // A function that says the same of every square shows nothing.
  const isLenient = wrong.every(({ value }) => value === true) && all.some(({ value }) => !value);
  if (outline.length > 0 || !isLenient) return outline;

  // Squares with one attacker tell which attacks are noticed.
  const lone = all.flatMap((sample) => {
    const [attack, another] = attacksOn(engine, sample);
    if (!attack || another) return [];
    const clash: Clash = {
      a: attack.by,
      b: attack.square,
      line: attack.line,
      size: sample.board.size,
    };
    return { ...clash, isMissed: sample.value === true };
  });
  const isBlindTo = (clashes: typeof lone): boolean => always(clashes, (it) => it.isMissed);
  const isBelow = ({ a, b }: Clash): boolean => a.row > b.row;
  const looksUpOnly = isBlindTo(lone.filter(isBelow));
  const inSight = looksUpOnly ? lone.filter((clash) => !isBelow(clash)) : lone;
  const missed = inSight.filter((clash) => clash.isMissed);
  const unchecked = [...new Set(missed.map(directionOf))].filter((line) =>
    isBlindTo(inSight.filter((clash) => directionOf(clash) === line)),
  );
  return [
    ...firstOf({ above: looksUpOnly }),
    ...(unchecked.length > 0 ? joinedDiagonals(unchecked) : shortReach(missed)),
  ];
}

/** For a function that says whether no queen attacks a square. */
export const SAFE_SQUARE: Judge = { answer: isSafe, check, causes };
