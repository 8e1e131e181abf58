import type { Notation, Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped, squaresOf } from '../../bindings/teaching/index.ts';
import { linkTo } from '../shell/address.ts';
import { boardParams } from '../shell/params.ts';
import { SendTo } from '../shell/SendTo.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { ImageGrid } from '../widgets/symmetry/ImageGrid.tsx';
import { classSize, type Image, imagesOf } from '../widgets/symmetry/images.ts';
import { Turntable, useTurning } from '../widgets/symmetry/Turntable.tsx';
import type { Catalogue } from './catalogue.ts';

const NOTATIONS: [Notation, string][] = [
  ['digits', 'Digits: the rank of each file'],
  ['algebraic', 'Chess squares'],
  ['list', 'List: the column of each row, from 0'],
  ['fen', 'FEN'],
  ['grid', 'Grid'],
  ['json', 'JSON'],
];

function aboutClass(members: number, { engine, size, hasUniques }: Catalogue): string {
  if (members === 8) return 'All eight differ, so its class has 8 members.';
  const fewer = `Some coincide, so its class has only ${counted(members, 'member')}.`;
  if (!hasUniques) return fewer;
  const { total = 0n, unique = 0n } = engine.published(size) ?? {};
  return `${fewer} That is why ${counted(unique, 'class makes', 'classes make')} ${grouped(total)} and not ${grouped(8n * unique)}.`;
}

interface DetailProps {
  catalogue: Catalogue;
  index: number;
  onChoose(solution: Solution): void;
}

export function Detail({ catalogue, index, onChoose }: DetailProps): JSX.Element {
  const { engine, board, size, total } = catalogue;
  const solution = catalogue.solutionAt(index);
  const solved = { ...board, queens: squaresOf(solution) };
  const images = imagesOf(engine, solution);
  const turning = useTurning(solution, onChoose);
  const [picked, setPicked] = useState<{ from: number; image: Image }>();
  const isTurned = picked?.from !== index && String(picked?.image.solution) === String(solution);
  function onPick(image: Image): void {
    setPicked({ from: index, image });
    turning.turnTo(image);
  }
  return (
    <section class="stack solution-detail" aria-labelledby="solution-title">
      <div>
        <h2 id="solution-title" aria-live="polite">
          Solution {grouped(index + 1)}
          {total !== undefined && ` of ${grouped(total)}`}
          {picked && isTurned && (
            <span class="note turned">
              {picked.image.name} of {grouped(picked.from + 1)}
            </span>
          )}
        </h2>
        <Turntable solution={solution} turning={turning} label="The chosen solution" />
      </div>
      <div>
        <ImageGrid images={images} onPick={onPick} />
        <p class="note">{aboutClass(classSize(images), catalogue)}</p>
      </div>
      <a
        class="button"
        href={linkTo('watch', {
          ...boardParams(board),
          order: 'columns',
          until: 'all',
          find: index + 1,
          play: 15,
        })}
      >
        Watch the search find this one
      </a>
      <SendTo board={solved} views={['lab']} />
      <dl class="notations">
        {NOTATIONS.filter(([notation]) => notation !== 'digits' || size <= 9).map(
          ([notation, name]) => {
            const text = engine.format(notation === 'json' ? solved : solution, notation);
            return (
              <div key={notation}>
                <dt class="note">{name}</dt>
                <dd>
                  <pre>{text}</pre>
                  <CopyButton text={() => text} />
                </dd>
              </div>
            );
          },
        )}
      </dl>
    </section>
  );
}
