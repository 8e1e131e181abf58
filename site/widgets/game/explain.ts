import {
  chessName,
  type Hint,
  type NormalBoard,
  type Queens,
  type Square,
  type Unit,
} from 'nqueens-wasm';
import { capitalised, listed } from '../../ui/words.ts';
import { attackedSquares } from '../board/attacks.ts';
import { rayOf, type Scene, sceneOf } from '../board/scene.ts';
import { isSameSquare, squaresOutside } from '../board/squares.ts';
import { howAttacked, unitName } from '../board/words.ts';
import { type Change, CROSS, changesTo, NOTHING, QUEEN } from './moves.ts';

/** What is said, and what is drawn over the game. */
export interface Stage extends Pick<Scene, 'lines' | 'spots' | 'rays' | 'arrows'> {
  sentence: string;
  /** Supposed queens. Several are numbered, in the order in which they follow. */
  ghosts?: Square[];
  /** The free squares that the reason is about. */
  dots?: Square[];
  /** The squares that the reason rules out. */
  doomed?: Square[];
  /** The reason is about free squares, so the attacked ones are shown. */
  needsAttacks?: boolean;
  /** Queens to show in place of the player's marks. */
  solution?: Square[];
}

/** A hint in words and pictures, and the move that it asks for. */
export interface Explanation {
  where: Stage;
  /** Between the two: a stage for each forced queen of a chain that is too long for one picture. */
  links?: Stage[];
  why: Stage;
  changes: Change[];
}

interface Context {
  engine: Queens;
  /** The board with the player's queens. */
  standing: NormalBoard;
  crosses: Square[];
  hasSeveral: boolean;
  hasLetters: boolean;
}

type HintOf<Rule extends Hint['rule']> = Hint & { rule: Rule };

const nameOf = (square: Square, { standing }: Context): string => chessName(square, standing.size);

const unitNameOf = (unit: Unit, { standing, hasLetters }: Context): string =>
  unitName(unit, { ...sceneOf(standing), hasLetters });

/** For units of one kind: "rows 3 and 4", "the blue and green regions". */
function unitsName(units: Unit[], context: Context): string {
  const names = units.map((unit) => unitNameOf(unit, context));
  if (names.length === 1) return String(names);
  const kind = names[0]?.match(/\b(row|column|region)\b/)?.[0];
  const own = listed(
    names.map((name) => name.replace(/^(the|row|column) | region/g, '')).sort(byValue),
  );
  return kind === 'region' ? `the ${own} regions` : `${kind}s ${own}`;
}

const byValue = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** A few by name. More are only counted, as the board marks them. */
const squaresName = (squares: Square[], context: Context): string =>
  squares.length > 3
    ? `the ${squares.length} marked squares`
    : listed(squares.map((square) => nameOf(square, context)));

function freeSquaresOf(unit: Unit, { engine, standing, crosses }: Context): Square[] {
  const { size, queens, blocked, regions } = standing;
  return squaresOutside(size, queens, blocked, crosses, attackedSquares(engine, standing)).filter(
    ({ row, col }) =>
      unit.region === undefined
        ? row === unit.row || col === unit.col
        : regions?.[row]?.[col] === unit.region,
  );
}

/** For a hint about one square, whose row is where to look. */
function pointTo(hint: Hint, context: Context, where: string, why: string): Explanation {
  const { square } = hint;
  const line = { row: square.row };
  const isPlacing = hint.type === 'place';
  return {
    where: { sentence: `Look at ${unitNameOf(line, context)}. ${where}`, lines: [line] },
    why: {
      sentence: why,
      spots: [{ ...square, look: isPlacing ? 'trying' : 'clash' }],
      ghosts: isPlacing ? [square] : [],
    },
    changes: changesTo(isPlacing ? QUEEN : NOTHING, [square], context.standing.size),
  };
}

function forMistake(hint: Hint & { type: 'mistake' }, context: Context): Explanation {
  const name = nameOf(hint.square, context);
  if (hint.rule === 'wrong-cross') {
    const why = context.hasSeveral
      ? `Your crosses rule out every solution. One goes through ${name}, so erase that cross.`
      : `The puzzle cannot be finished without ${name}. Erase the cross.`;
    return pointTo(hint, context, 'A cross there is in the way.', why);
  }
  const toLift = (why: string): Explanation =>
    pointTo(hint, context, 'A queen there has to move.', why);
  if (hint.rule === 'clash') {
    const [attack] = context.engine.attacks(
      { ...context.standing, queens: [hint.by] },
      hint.square,
    );
    const how = attack ? ` ${howAttacked(rayOf(attack))}` : '';
    return toLift(`The queen on ${nameOf(hint.by, context)} attacks ${name}${how}. Lift ${name}.`);
  }
  return toLift(
    context.hasSeveral
      ? `The first of your queens to rule out every solution was ${name}. Lift her.`
      : `The puzzle cannot be finished with a queen on ${name}. Lift her.`,
  );
}

function forReveal(hint: Hint, context: Context): Explanation {
  const name = nameOf(hint.square, context);
  const why = context.hasSeveral
    ? `A queen on ${name} leads to a solution.`
    : `No short reasoning helps here. The solution has a queen on ${name}.`;
  return pointTo(hint, context, 'It still needs a queen.', why);
}

function forLastSquare({ square, line }: HintOf<'last-square'>, context: Context): Explanation {
  const unit = unitNameOf(line, context);
  const picture = { lines: [line], needsAttacks: true };
  return {
    where: { ...picture, sentence: `Look at ${unit}. How many of its squares are still free?` },
    why: {
      ...picture,
      sentence: `The only free square of ${unit} is ${nameOf(square, context)}, so a queen goes there.`,
      spots: [{ ...square, look: 'trying' }],
      ghosts: [square],
    },
    changes: changesTo(QUEEN, [square], context.standing.size),
  };
}

/** The rays by which supposed queens take the free squares of a unit. */
function raysInto(unit: Unit, supposed: Square[], context: Context) {
  const board = { ...context.standing, queens: supposed };
  return freeSquaresOf(unit, context).flatMap((square) =>
    context.engine.attacks(board, square).slice(0, 1).map(rayOf),
  );
}

/** The last of the ghosts is forced by the others, who leave her line no other square. */
function linkStage(ghosts: Square[], line: Unit, context: Context): Stage {
  const [from, to] = ghosts.slice(-2) as [Square, Square];
  return {
    sentence: `Then the only free square of ${unitNameOf(line, context)} would be ${nameOf(to, context)}, so a queen is forced there.`,
    lines: [line],
    spots: [{ ...to, look: 'trying' }],
    ghosts,
    rays: raysInto(line, ghosts.slice(0, -1), context),
    arrows: [{ from, to }],
    needsAttacks: true,
  };
}

function forEmptying(hint: HintOf<'empties-line' | 'chain'>, context: Context): Explanation {
  const { square, squares = [square], forced, line } = hint;
  const name = nameOf(square, context);
  const unit = unitNameOf(line, context);
  const ghosts = [square, ...forced.map((link) => link.square)];
  const dots = hint.attacks.map((attack) => attack.square);
  const spots = [{ ...square, look: 'trying' as const }];
  const others = squares.filter((other) => !isSameSquare(other, square));

  const links = forced.map((link, index) =>
    linkStage(ghosts.slice(0, index + 2), link.line, context),
  );
  // One link fits in the picture of the outcome. More are shown one by one before it.
  const onlyLink = links.length === 1 ? links[0] : undefined;
  const forcedNames = forced.map(
    (link) =>
      `${nameOf(link.square, context)}${onlyLink ? ` in ${unitNameOf(link.line, context)}` : ''}`,
  );
  const outcome = forced.length > 0 ? `force ${listed(forcedNames)}, leaving` : 'leave';
  const alike = others.length > 3 ? 'any other marked square' : squaresName(others, context);
  const ending =
    others.length > 0
      ? `So would one on ${alike.replace(' and ', ' or ')}. Cross ${others.length === 1 ? 'both' : 'them all'} out.`
      : `Cross out ${name}.`;
  const where: Stage =
    forced.length > 0
      ? {
          sentence: `Suppose a queen stood on ${name}. Follow the queens that she forces.`,
          spots,
          ghosts: [square],
        }
      : {
          sentence: `Look at the free squares of ${unit}. From where would one queen attack them all?`,
          lines: [line],
          dots,
        };
  return {
    where: { ...where, needsAttacks: true },
    links: onlyLink ? [] : links,
    why: {
      sentence: `A queen on ${name} would ${outcome} ${unit} with no free square. ${ending}`,
      lines: [line],
      spots,
      dots,
      ghosts,
      doomed: others,
      rays: [...(onlyLink?.rays ?? []), ...raysInto(line, ghosts, context)],
      arrows: onlyLink?.arrows,
      needsAttacks: true,
    },
    changes: changesTo(CROSS, squares, context.standing.size),
  };
}

function forConfined(hint: HintOf<'confined'>, context: Context): Explanation {
  const { confined, within, free, squares } = hint;
  const [inner, outer] = [confined, within].map((units) => unitsName(units, context));
  const reason =
    confined.length === 1
      ? `${inner} has free squares only in ${outer}. Its queen will stand there, leaving no room for another.`
      : `${inner} have free squares only in ${outer}. Their ${confined.length} queens will stand there, leaving no room for another.`;
  const picture = { dots: free, needsAttacks: true };
  return {
    where: {
      ...picture,
      sentence: `Look at the free squares of ${inner}. What do they all lie within?`,
      lines: confined,
    },
    why: {
      ...picture,
      sentence: `${capitalised(reason)} Cross out ${squaresName(squares, context)}.`,
      lines: within,
      doomed: squares,
    },
    changes: changesTo(CROSS, squares, context.standing.size),
  };
}

export function explained(hint: Hint, context: Context): Explanation {
  if (hint.type === 'mistake') return forMistake(hint, context);
  if (hint.rule === 'reveal') return forReveal(hint, context);
  if (hint.rule === 'last-square') return forLastSquare(hint, context);
  return hint.rule === 'confined' ? forConfined(hint, context) : forEmptying(hint, context);
}
