import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { grouped } from '../../../bindings/teaching/index.ts';
import { Listing } from '../../listings/Listing.tsx';
import type { Program } from '../../listings/program.ts';
import { useListeners } from '../../ui/events.ts';
import { useTicks } from '../../ui/transport.ts';
import { Board } from '../../widgets/board/Board.tsx';
import { Legend } from '../../widgets/board/Legend.tsx';
import { useEngine } from '../../widgets/engine.ts';
import type { Language } from '../sandbox/job.ts';
import { handleKey, Pace, Timeline } from './Controls.tsx';
import type { Film, Shot } from './film.ts';
import { NoBoard } from './NoBoard.tsx';
import { Projector } from './projector.ts';
import { sceneAt, sentenceAt } from './scene.ts';
import { Variables } from './Variables.tsx';

interface ScreenProps {
  film: Film;
  language: Language;
  code: string;
  startsAtClash: boolean;
  /** How the recording ended, if the program did not return. */
  ending?: string;
}

/** Above this speed nobody can read a sentence, or see a queen drop. */
const READABLE_SPEED = 2;
const ANIMATED_SPEED = 5;

export function Screen({ film, language, code, startsAtClash, ending }: ScreenProps): JSX.Element {
  const engine = useEngine();
  const { board, positions, firstClash, source } = film;
  const projector = useMemo(() => new Projector(film, startsAtClash ? firstClash : 0), [film]);
  const program = useMemo(
    (): Program => ({
      language: language === 'python' ? 'Python' : 'JavaScript',
      code,
      source: code,
      marks: {},
    }),
    [film],
  );
  const { index } = projector;
  const speed = projector.state.direction.value === 0 ? 0 : projector.state.speed.value;
  const moment = film.moments[index] as Shot;
  const { position } = moment;
  const scene = useMemo(() => sceneAt(engine, film, position), [film, position]);
  const hasGivens = !!board.queens?.length;
  const hasBoard = positions.length > 0;

  useTicks(projector);

  const root = useRef<HTMLDivElement>(null);
  useListeners(
    (options) =>
      root.current?.addEventListener('keydown', (event) => handleKey(event, projector), options),
    [projector],
  );
  // The keys work at once, unless the focus is in use, as by the choice of a size.
  useLayoutEffect(() => {
    const isInUse = document.activeElement?.matches('select, input, [contenteditable]');
    if (!isInUse) root.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="replay" ref={root} tabIndex={-1}>
      {ending && <p class="ending">{ending}</p>}
      <div class="replay-board">
        {hasBoard || hasGivens ? (
          <>
            <Board
              scene={scene}
              label="Your program's board"
              naming="index"
              isRushing={speed > ANIMATED_SPEED}
            />
            <Legend
              entries={['newest', 'attacked', 'clash', hasGivens && 'given']}
              hasRegions={!!board.regions}
            />
          </>
        ) : (
          <NoBoard language={language} />
        )}
      </div>
      <div class="replay-controls">
        <p class="sentence" aria-live={speed > READABLE_SPEED ? 'off' : 'polite'}>
          {sentenceAt(engine, film, index)}
        </p>
        <code class="current-line" aria-hidden="true">
          {code.split('\n')[moment.line - 1]?.trim()}
        </code>
        <Timeline projector={projector} />
        <div class="settings">
          {hasBoard && (
            <dl class="figures">
              <div>
                <dt>Placements</dt>
                <dd>
                  {grouped(position.placements)} of {grouped(positions.at(-1)?.placements ?? 0)}
                </dd>
              </div>
            </dl>
          )}
          <Pace projector={projector} hasBoard={hasBoard} />
          {firstClash !== undefined && (
            <button type="button" onClick={() => projector.goTo(firstClash)}>
              Go to the first attacked queen
            </button>
          )}
        </div>
        {!hasBoard && hasGivens && (
          <details>
            <summary>No queen was seen being placed</summary>
            <NoBoard language={language} />
          </details>
        )}
        {startsAtClash && hasBoard && firstClash === undefined && (
          <p class="note">The program keeps no attacked queen on this board.</p>
        )}
      </div>
      <div class="replay-program">
        <Listing program={program} label="Your program" litLine={moment.line - 1}>
          <span class="note">
            Line {moment.line}
            {source && (
              <>
                . The board is read from <code>{source}</code>.
              </>
            )}
          </span>
        </Listing>
        <Variables moment={moment} language={language} />
      </div>
    </div>
  );
}
