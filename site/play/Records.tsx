import type { Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, counted, squaresOf } from '../../bindings/teaching/index.ts';
import { BackupButtons } from '../saved/BackupButtons.tsx';
import { idOf, type SavedGame, titleOf } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import { KeepAdvice } from '../saved/KeepAdvice.tsx';
import { linkTo } from '../shell/address.ts';
import { PUZZLE_RULES } from '../shell/playable.ts';
import { decodeBoard } from '../widgets/board/codec.ts';
import { Picture } from '../widgets/board/Picture.tsx';
import { sceneOf } from '../widgets/board/scene.ts';
import { useEngine } from '../widgets/engine.ts';
import { gameOf, isUnfinished, standingIn } from '../widgets/game/record.ts';
import { clockText, forfeitReason } from '../widgets/game/sentences.ts';
import type { Table } from '../widgets/game/table.ts';
import { collectionOf } from './collection.ts';
import { isCollected } from './win.ts';
import type { Wish } from './wish.ts';

interface RecordsProps {
  store: Store;
  table: Table;
  game: SavedGame;
  open(wish: Wish): void;
}

/** "hard 10" is "Classic hard 10 × 10", and "classic 8" is "Empty board 8 × 8". */
const rankingName = (ranking: string): string =>
  capitalised(
    ranking
      .replace('classic', 'empty board')
      .replace(/^(easy|medium|hard)/, 'classic $&')
      .replace(/\d+/, '$& × $&'),
  );

function Collection({ size, found }: { size: number; found?: number[] }): JSX.Element {
  const { solutionCount, classCount, finds } = collectionOf(useEngine(), size, found);
  return (
    <section>
      <h2>
        Empty board {size} × {size}: {finds.length} of {counted(classCount, 'pattern')} found
      </h2>
      <p class="note">
        This board has {solutionCount} solutions. Those that are only turns or mirror images of each
        other have the same pattern, which leaves {classCount} to collect.
      </p>
      <ul class="collection">
        {finds.map(({ number, solution }) => (
          <li key={number}>
            <a href={linkTo('solutions', { n: size, solution: number })}>
              <Picture scene={{ size, queens: squaresOf(solution) }} />
              Solution {number}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Drawn once, as the list is drawn again at every move. */
const Thumbnail = ({ engine, game }: { engine: Queens; game: SavedGame }): JSX.Element =>
  useMemo(
    () => <Picture scene={sceneOf(standingIn(decodeBoard(game), gameOf(engine, game)))} />,
    [game],
  );

export function Records({ store, table, game, open }: RecordsProps): JSX.Element {
  const { games, best, found } = store.progress.value;
  const unfinished = games.filter((other) => isUnfinished(other) && idOf(other) !== idOf(game));
  const sizes = new Set(Object.keys(found).map(Number));
  if (isCollected(game)) sizes.add(game.size);
  const [forfeit] = game.forfeits;
  const times = Object.entries(best)
    .map(([ranking, milliseconds]) => [rankingName(ranking), milliseconds] as const)
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return (
    <div class="stack">
      <dl class="figures">
        {PUZZLE_RULES.toReversed().map((rules) => (
          <div key={rules}>
            <dt>{capitalised(rules)} daily streak</dt>
            <dd>{counted(store.streak(rules).length, 'day')}</dd>
          </div>
        ))}
        {times.map(([name, milliseconds]) => (
          <div key={name}>
            <dt>{name}, best</dt>
            <dd>{clockText(milliseconds)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        A best time needs the timer on, and no help.{' '}
        {forfeit && `This game sets none, as ${forfeitReason(forfeit)}.`}
      </p>
      {[...sizes].map((size) => (
        <Collection key={size} size={size} found={found[size]} />
      ))}
      {unfinished.length > 0 && (
        <section>
          <h2>Unfinished games</h2>
          <ul class="unfinished">
            {unfinished.map((other) => (
              <li key={idOf(other)}>
                <button type="button" onClick={() => open({ mode: 'saved', game: other })}>
                  <Thumbnail engine={table.engine} game={other} />
                  {titleOf(other)}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <KeepAdvice />
      <BackupButtons open={table} />
    </div>
  );
}
