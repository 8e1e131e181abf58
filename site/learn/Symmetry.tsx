import type { Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CountsTable } from '../counts/CountsTable.tsx';
import { useEngine } from '../widgets/engine.ts';
import { ImageGrid } from '../widgets/symmetry/ImageGrid.tsx';
import { classSize, imagesOf, shortName } from '../widgets/symmetry/images.ts';
import { Turntable, useTurning } from '../widgets/symmetry/Turntable.tsx';
import { Figure } from './Figure.tsx';

export function Symmetry(): JSX.Element {
  const engine = useEngine();
  const firsts = useMemo(() => [...engine.solutions(8, { order: 'columns', unique: true })], []);
  const full = useMemo(
    () => firsts.filter((first) => classSize(imagesOf(engine, first)) === 8),
    [firsts],
  );
  const small = firsts.find((first) => !full.includes(first)) as Solution;
  const smallSize = classSize(imagesOf(engine, small));
  const [solution, setSolution] = useState(firsts[0] as Solution);
  const turning = useTurning(solution, setSolution);
  const images = imagesOf(engine, solution);
  const isSmall = classSize(images) < 8;
  return (
    <>
      <p>
        Turn a solution or mirror it, and it is still a solution. That sorts them into classes,
        usually of eight. But {shortName(engine, small)} looks the same after a half turn, so its
        class has {smallSize}. Hence {full.length} × 8 + {smallSize} = {8 * full.length + smallSize}{' '}
        solutions in {firsts.length} classes.
      </p>
      <Figure
        drawing={<Turntable solution={solution} turning={turning} label="A solution to turn" />}
      >
        <ImageGrid images={images} onPick={turning.turnTo} />
        <div class="cluster">
          <button
            type="button"
            onClick={() => setSolution(isSmall ? (firsts[0] as Solution) : small)}
          >
            Show {shortName(engine, isSmall ? (firsts[0] as Solution) : small)}
          </button>
        </div>
      </Figure>
      <CountsTable />
    </>
  );
}
