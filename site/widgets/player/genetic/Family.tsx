import type { Breeding, Individual, Square } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import {
  capitalised,
  chanceInWords,
  fitnessOf,
  individualName,
  isSameSquare,
  queensOfIndividual,
} from '../../../../bindings/teaching/index.ts';
import { Picture } from '../../board/Picture.tsx';
import { type Piece, type Scene, sceneOf } from '../../board/scene.ts';
import type { PanelProps } from '../panels/panel.ts';
import { Cut } from './Cut.tsx';

interface MemberProps {
  scene: Scene;
  title: string;
  facts: string[];
  look?: string;
  children?: ComponentChildren;
}

function Member({ scene, title, facts, look, children }: MemberProps): JSX.Element {
  return (
    <figure class={facts.length > 0 ? look : 'awaited'}>
      <Picture scene={scene}>{children}</Picture>
      <figcaption>
        <b>{title}</b>
        {facts.map((fact) => (
          <span key={fact}>{fact}</span>
        ))}
      </figcaption>
    </figure>
  );
}

function mutated(queens: Square[], mutation: Breeding['mutation']): Partial<Scene> {
  if (!mutation) return { queens };
  const looks = queens.map(
    (queen): Piece => ({ ...queen, look: isSameSquare(queen, mutation.to) ? 'newest' : undefined }),
  );
  return { queens: [...looks, { ...mutation.from, look: 'ghost' }], arrows: [mutation] };
}

/** Two parents, cut and joined into a child, and its mutation. What is yet to come is an empty board. */
export function Family({ frame, run }: Omit<PanelProps, 'player'>): JSX.Element {
  const { board, order } = run.search;
  const { size } = board;
  const { breeding, population = [], chances = [], queens, conflicts = 0 } = frame.state;
  const { parents, cut, mutation } = breeding ?? {};
  const empty = { ...sceneOf(board), queens: [] };
  const fitness = (lost: number): string => `fitness ${fitnessOf(lost, size)}`;

  function parent(part: 'first' | 'second', place: number | undefined): JSX.Element {
    if (place === undefined) {
      return <Member scene={empty} title={`${capitalised(part)} parent`} facts={[]} />;
    }
    const individual = population[place] as Individual;
    return (
      <Member
        scene={{ ...empty, queens: queensOfIndividual(individual, order) }}
        title={capitalised(individualName(place))}
        facts={[
          fitness(individual.conflicts),
          `chance ${chanceInWords(chances[place] ?? 0)
            .replace('under ', '<')
            .replace('over ', '>')}`,
        ]}
        look={`of-${part}`}
      >
        {cut && <Cut size={size} order={order} cut={cut} tinted={[part]} />}
      </Member>
    );
  }

  const joined = queens.map((queen) =>
    mutation && isSameSquare(queen, mutation.to) ? mutation.from : queen,
  );
  const isDone = !!mutation || frame.step?.type === 'child';
  const crossover = mutation && run.latestBut(['child', 'mutate'], frame.state.index);
  const before = crossover?.type === 'crossover' ? crossover.conflicts : conflicts;
  return (
    <div class="family">
      {parent('first', parents?.[0])}
      <span aria-hidden="true">+</span>
      {parent('second', parents?.[1])}
      <span aria-hidden="true">=</span>
      <Member
        scene={cut ? { ...empty, queens: joined } : empty}
        title="Child"
        facts={cut ? [fitness(before), `cut after ${cut}`] : []}
      >
        {cut && <Cut size={size} order={order} cut={cut} tinted={['first', 'second']} />}
      </Member>
      <span aria-hidden="true">›</span>
      <Member
        scene={isDone ? { ...empty, ...mutated(queens, mutation) } : empty}
        title={isDone && !mutation ? 'No mutation' : 'Mutation'}
        facts={isDone ? [fitness(conflicts)] : []}
      />
    </div>
  );
}
