import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { grouped } from '../../../bindings/teaching/index.ts';
import { Listing } from '../../listings/Listing.tsx';
import type { Program } from '../../listings/program.ts';
import { useListeners } from '../../ui/events.ts';
import { useTicks } from '../../ui/transport.ts';
import { Board } from '../../widgets/board/Board.tsx';
import { Legend } from '../../widgets/board/Legend.tsx';
import type { Review } from '../judge/review.ts';
import type { Submitted } from '../judge/trial.ts';
import { LANGUAGE_NAMES } from '../labels.ts';
import { Prose } from '../Prose.tsx';
import type { BoardView } from './boards/belief.ts';
import { handleKey, Pace, Timeline } from './Controls.tsx';
import { Follow } from './Follow.tsx';
import { positionAt } from './film.ts';
import { NoBoard } from './NoBoard.tsx';
import { Projector } from './projector.ts';
import { sceneAt, sentenceAt } from './scene.ts';
import { endingOf, type Shot } from './shots.ts';
import { Variables } from './Variables.tsx';

/** Above this speed nobody can read a sentence, or see a queen drop. */
const READABLE_SPEED = 2;
const ANIMATED_SPEED = 5;

export function Screen({ review, program }: { review: Review; program: Submitted }): JSX.Element {
  const { test, take, views, observation } = review;
  const { board, shots, recording } = take;
  const { language, code } = program;
  const fault = observation?.shot ?? (recording.failure && shots.at(-1));
  function following(view: BoardView | undefined, moment?: number) {
    const positions = view?.films[0].positions ?? [];
    return { view, positions, projector: new Projector(shots.length, positions, moment) };
  }
  const [{ view, positions, projector }, setFollowed] = useState(() =>
    following(review.view, fault?.moment),
  );
  const listing = useMemo(
    (): Program => ({ language: LANGUAGE_NAMES[language], code, source: code, marks: {} }),
    [program],
  );
  const { index } = projector;
  const speed = projector.state.direction.value === 0 ? 0 : projector.state.speed.value;
  const shot = shots[index] as Shot;
  const position = positionAt({ positions }, index);
  const square = test.square ?? (observation?.shot === shot ? observation.square : undefined);
  const scene = useMemo(() => {
    const spots = square && [{ ...square, look: 'trying' } as const];
    return { ...sceneAt(take, position), spots };
  }, [position, square]);
  const hasGivens = !!board.queens?.length;
  // The first exercise is about a square, and places no queen.
  const lacksBoard = !view && !test.square;
  const remark = [observation?.text, observation?.cause?.text, endingOf(recording)]
    .filter(Boolean)
    .join(' ');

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
      {remark && (
        <div class="ending">
          <p>
            <Prose text={remark} language={language} />
          </p>
          {fault && (
            <button type="button" onClick={() => projector.goTo(fault.moment)}>
              Go there
            </button>
          )}
        </div>
      )}
      <div class="replay-board">
        {!lacksBoard ? (
          <>
            <Board
              scene={scene}
              label="Your program's board"
              naming="index"
              isRushing={speed > ANIMATED_SPEED}
            />
            <Legend
              entries={[
                !!(test.square ?? observation?.square) && 'trying',
                'newest',
                'attacked',
                'clash',
                hasGivens && 'given',
              ]}
              hasRegions={!!board.regions}
            />
            {view && !view.belief && (
              <p class="note">
                You chose this board. It was not seen to lead to what the program returned.
              </p>
            )}
          </>
        ) : (
          <NoBoard review={review} program={program} />
        )}
      </div>
      <div class="replay-controls">
        <p class="sentence" aria-live={speed > READABLE_SPEED ? 'off' : 'polite'}>
          {sentenceAt(take, shot, position, language)}
        </p>
        <code class="current-line" aria-hidden="true">
          {code.split('\n')[shot.line - 1]?.trim()}
        </code>
        <Timeline projector={projector} />
        <div class="settings">
          {view && (
            <dl class="figures">
              <div>
                <dt>Placements</dt>
                <dd>
                  {grouped(position.placements)} of {grouped(positions.at(-1)?.placements ?? 0)}
                </dd>
              </div>
            </dl>
          )}
          <Pace projector={projector} hasBoard={positions.length > 0} />
        </div>
      </div>
      <div class="replay-program">
        <Listing program={listing} label="Your program" litLine={shot.line - 1}>
          {views[0] ? (
            <Follow
              views={views}
              view={view}
              onChange={(chosen) => setFollowed(following(chosen, index))}
            />
          ) : undefined}
        </Listing>
        <Variables shot={shot} language={language} />
      </div>
    </div>
  );
}
