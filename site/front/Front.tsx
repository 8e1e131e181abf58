import { daily } from 'nqueens-wasm/game';
import type { ComponentChildren, JSX } from 'preact';
import { checkDate, fullDayName } from '../saved/games/daily.ts';
import { linkTo, type ViewProps } from '../shell/address.ts';
import { LibraryLink } from '../shell/LibraryLink.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useAnswer } from '../ui/useAnswer.ts';
import { Picture } from '../widgets/board/Picture.tsx';
import { QueenIcon } from '../widgets/board/Queen.tsx';
import { sceneOf } from '../widgets/board/scene.ts';
import { LiveSearch } from './LiveSearch.tsx';
import './front.css';

interface WayProps {
  link: string;
  picture: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

function Way({ link, picture, title, children }: WayProps): JSX.Element {
  return (
    <li>
      <a class="card" href={link}>
        <span class="thumbnail">{picture}</span>
        <span>
          <b>{title}</b> <span class="note">{children}</span>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** What a first visit sees, in one screen. */
export function Front({ engine }: ViewProps): JSX.Element {
  const date = checkDate();
  const puzzle = useAnswer(date, (day, signal) => daily(engine, day, { signal }));
  return (
    <div class="front">
      <hgroup>
        <h1>The eight queens puzzle</h1>
        <p>Stand eight queens on a chessboard so that none attacks another.</p>
      </hgroup>
      <LiveSearch engine={engine} />
      <ul class="ways">
        <Way
          link={linkTo('play', { n: 8 })}
          picture={<QueenIcon />}
          title="Place the eight yourself"
        >
          No two in a row, column or diagonal.
        </Way>
        <Way
          link={linkTo('play', { mode: 'daily', rules: 'regions' })}
          picture={puzzle && <Picture scene={sceneOf(puzzle)} />}
          title="Today's Regions puzzle"
        >
          {fullDayName(date)}. One queen to a colour.
        </Way>
        <Way
          link={linkTo('watch', { n: 8, play: 8 })}
          picture={<Icon name="play" />}
          title="Watch a computer do it"
        >
          Step by step, and back again.
        </Way>
        <li class="note for-programmers">
          <a href={linkTo('lab')}>Solve your own board</a>
          <LibraryLink />
        </li>
      </ul>
    </div>
  );
}
