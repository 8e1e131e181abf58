import type { NormalBoard, Queens, Solution } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Answer,
  grouped,
  notesOn,
  type Report,
  squaresOf,
  whyInvalid,
  whyRepeated,
} from '../../../bindings/teaching/index.ts';
import { clashesOf, sceneWithClashes } from '../../widgets/board/clashes.ts';
import { Picture } from '../../widgets/board/Picture.tsx';
import { LARGEST_CHECKED } from './checking.ts';

const FIRST_SHOWN = 6;
const MORE_SHOWN = 48;

interface ListProps<Item> {
  title: string;
  items: Item[];
  show(item: Item): ComponentChildren;
}

function List<Item>({ title, items, show }: ListProps<Item>): JSX.Element | null {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (items.length === 0) return null;
  return (
    <section class="findings">
      <h2>{title}</h2>
      <ul aria-label={title}>
        {items.slice(0, limit).map((item) => (
          <li key={item}>{show(item)}</li>
        ))}
      </ul>
      {items.length > limit && (
        <button type="button" onClick={() => setLimit(limit + MORE_SHOWN)}>
          Show more of the {grouped(items.length)} {title.toLowerCase()}
        </button>
      )}
    </section>
  );
}

/** Only the clash that the words name has a ray. */
function Drawn({ engine, answer }: { engine: Queens; answer: Answer }): JSX.Element | null {
  if (!answer.board || answer.board.size > LARGEST_CHECKED) return null;
  const board: NormalBoard = { size: answer.board.size, queens: answer.board.queens, blocked: [] };
  const clashes = clashesOf(engine, board);
  return (
    <Picture scene={sceneWithClashes(board, { ...clashes, rays: clashes.rays.slice(0, 1) })} />
  );
}

interface FindingsProps {
  engine: Queens;
  report: Report;
  write(solution: Solution): string;
}

export function Findings({ engine, report, write }: FindingsProps): JSX.Element {
  const { problem, invalid, repeated, missing } = report;
  return (
    <>
      <p class="note">{notesOn(report).join(' ')}</p>
      <List
        title="Invalid"
        items={invalid}
        show={(answer) => (
          <>
            <Drawn engine={engine} answer={answer} />
            <p>{whyInvalid(engine, problem, answer)}</p>
          </>
        )}
      />
      <List
        title="Repeated"
        items={repeated}
        show={(answer) => (
          <>
            <Drawn engine={engine} answer={answer} />
            <p>{whyRepeated(answer)}</p>
          </>
        )}
      />
      <List
        title="Missing"
        items={missing}
        show={(solution) => (
          <>
            <Picture scene={{ size: problem.size, queens: squaresOf(solution) }} />
            <pre>{write(solution)}</pre>
          </>
        )}
      />
    </>
  );
}
