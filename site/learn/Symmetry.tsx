import type { Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CountsTable } from '../counts/CountsTable.tsx';
import { engine } from '../shell/engine.ts';
import { ImageGrid } from '../solutions/ImageGrid.tsx';
import { classSize, imagesOf, shortName } from '../solutions/images.ts';
import { Turntable, useTurning } from '../solutions/Turntable.tsx';
import { Figure } from './Figure.tsx';

export function Symmetry(): JSX.Element {
  const firsts = useMemo(() => [...engine.solutions(8, { order: 'columns', unique: true })], []);
  const full = useMemo(() => firsts.filter((first) => classSize(imagesOf(first)) === 8), [firsts]);
  const small = firsts.find((first) => !full.includes(first)) as Solution;
  const smallSize = classSize(imagesOf(small));
  const [solution, setSolution] = useState(firsts[0] as Solution);
  const turning = useTurning(solution, setSolution);
  const images = imagesOf(solution);
  const isSmall = classSize(images) < 8;
  return (
    <>
      <p>
        Turn a solution or mirror it, and it is still a solution. That sorts them into classes,
        usually of eight. But {shortName(small)} looks the same after a half turn, so its class has{' '}
        {smallSize}. Hence {full.length} × 8 + {smallSize} = {8 * full.length + smallSize} solutions
        in {firsts.length} classes.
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
            Show {shortName(isSmall ? (firsts[0] as Solution) : small)}
          </button>
        </div>
      </Figure>
      <CountsTable />
    </>
  );
}
