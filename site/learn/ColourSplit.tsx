import type { Queens, Solution, Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { squaresOf } from '../../bindings/teaching/index.ts';
import { linkTo } from '../shell/address.ts';
import { Board } from '../widgets/board/Board.tsx';
import { Picture } from '../widgets/board/Picture.tsx';
import { UNIT } from '../widgets/board/units.ts';
import { useEngine } from '../widgets/engine.ts';
import { Figure } from './Figure.tsx';

const SIZE = 11;

type Colour = 'light' | 'dark';

/** As on a chessboard, a1 is dark. */
const colourOf = ({ row, col }: Square): Colour =>
  (SIZE - 1 - row + col) % 2 === 0 ? 'dark' : 'light';

const halfOf = (solution: Solution, colour: Colour): Square[] =>
  squaresOf(solution).filter((square) => colourOf(square) === colour);

/** The halves of the solutions that share out their rows and columns between the colours in one way. */
function richestFamily(engine: Queens): Record<Colour, Square[][]> {
  const families = new Map<string, Solution[]>();
  for (const solution of engine.solutions(SIZE)) {
    const light = halfOf(solution, 'light');
    const lines = `${light.map(({ row }) => row)} ${light.map(({ col }) => col).sort()}`;
    families.set(lines, [...(families.get(lines) ?? []), solution]);
  }
  const halves = (family: Solution[], colour: Colour): Square[][] => [
    ...new Map(
      family
        .map((solution) => halfOf(solution, colour))
        .map((half) => [JSON.stringify(half), half]),
    ).values(),
  ];
  const saving = ({ light, dark }: Record<Colour, Square[][]>): number =>
    (light.length - 1) * (dark.length - 1);
  return [...families.values()]
    .filter((family) => family.length >= 4)
    .map((family) => ({ light: halves(family, 'light'), dark: halves(family, 'dark') }))
    .reduce((best, family) => (saving(family) > saving(best) ? family : best));
}

/** Fades the rows and columns that the other colour fills. */
function Veil({ taken }: { taken: Square[] }): JSX.Element {
  const side = SIZE * UNIT;
  const strips = taken.map(
    ({ row, col }) =>
      `M0 ${row * UNIT}h${side}v${UNIT}H0zM${col * UNIT} 0h${UNIT}v${side}h-${UNIT}z`,
  );
  return <path class="veil" d={strips.join('')} />;
}

export function ColourSplit(): JSX.Element {
  const engine = useEngine();
  const family = useMemo(() => richestFamily(engine), []);
  const [chosen, setChosen] = useState({ light: 0, dark: 0 });
  const pieces = (colour: Colour, index: number) =>
    (family[colour][index] ?? []).map((square) => ({
      ...square,
      id: square.row,
      look: colour === 'dark' ? ('solved' as const) : undefined,
    }));
  const queens = [...pieces('light', chosen.light), ...pieces('dark', chosen.dark)].sort(
    (a, b) => a.row - b.row,
  );
  return (
    <>
      <p>
        A diagonal never changes colour, so a queen on a light square can meet one on a dark square
        only along a row or a column. Settle which rows and columns go to each colour, and the
        puzzle falls into two small ones that cannot interfere.
      </p>
      <Figure
        drawing={<Board scene={{ size: SIZE, queens }} label="A light half with a dark half" />}
      >
        {(['light', 'dark'] as const).map((colour) => (
          <fieldset key={colour} class="field">
            <legend>
              {family[colour].length} ways on the {colour} squares
            </legend>
            <div class="halves">
              {family[colour].map((half, index) => (
                <button
                  key={JSON.stringify(half)}
                  type="button"
                  aria-pressed={index === chosen[colour]}
                  onClick={() => setChosen({ ...chosen, [colour]: index })}
                >
                  <Picture
                    scene={{ size: SIZE, queens: pieces(colour, index) }}
                    label={`Way ${index + 1} on the ${colour} squares`}
                  >
                    <Veil taken={pieces(colour === 'light' ? 'dark' : 'light', 0)} />
                  </Picture>
                </button>
              ))}
            </div>
          </fieldset>
        ))}
        <p>
          Pick one of each. Any pair fits, which gives {family.light.length} × {family.dark.length}{' '}
          = {family.light.length * family.dark.length} solutions without building them.
        </p>
      </Figure>
      <p>
        Our counter adds up such products over all the ways to share out the lines, testing 256
        pairs of part-boards at a stroke and skipping mirror images.{' '}
        <a href={linkTo('lab', { tab: 'count' })}>Race it against backtracking</a>. The idea of
        splitting by colour comes from the projects SergeyChere/colorsplit-nqueens and
        peterallenwebb/pnqueens.
      </p>
    </>
  );
}
