import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { linkTo } from '../shell/address.ts';
import { download } from '../ui/files.ts';
import { Icon } from '../ui/Icon.tsx';
import { notify } from '../ui/notify.ts';
import { counted } from '../ui/numbers.ts';
import { capitalised } from '../ui/words.ts';
import { Picture } from '../widgets/board/Picture.tsx';
import { squaresOf } from '../widgets/board/squares.ts';
import { collectionOf, LARGEST_COLLECTION } from './collection.ts';
import { streakOn, today } from './daily.ts';
import { type Game, idOf, isUnfinished } from './game.ts';
import { merged } from './progress.ts';
import { readProgress, writeProgress } from './progress-file.ts';
import { clockText, titleOf } from './sentences.ts';
import { keptAside, progress, refresh, update } from './store.ts';
import { standingIn } from './table.ts';

/** Far more than a browser will store. */
const LARGEST_FILE = 20_000_000;

const saveAs = (name: string, text: string): void =>
  download(name, new Blob([text], { type: 'application/json' }));

function exportProgress(): void {
  refresh();
  saveAs(`nqueens-progress-${today.value}.json`, writeProgress(progress.peek()));
}

async function importProgress(file: File): Promise<string> {
  const text = file.size > LARGEST_FILE ? '' : await file.text().catch(() => '');
  const { progress: theirs, fault } = readProgress(text);
  if (fault === 'newer')
    return `${file.name} is from a newer version of this site. Nothing has changed.`;
  const records = Object.keys({ ...theirs.best, ...theirs.found }).length + theirs.days.length;
  if (fault && theirs.games.length + records === 0) {
    return `${file.name} is not a progress file, or is damaged. Nothing has changed.`;
  }
  update((ours) => merged(ours, theirs));
  const report = `Added ${counted(theirs.games.length, 'game')} and the records from ${file.name} to your progress.`;
  return fault ? `${report} Part of the file is damaged, and was left out.` : report;
}

function Collection({ size }: { size: number }): JSX.Element {
  const { classCount, finds } = collectionOf(size, progress.value.found[size]);
  return (
    <section>
      <h2>
        Classic {size} × {size}: {finds.length} of the {classCount} found
      </h2>
      <p class="note">Turns and mirrors of a solution count as one class.</p>
      <ul class="collection">
        {finds.map(({ classNumber, number, solution }) => (
          <li key={classNumber}>
            <a href={linkTo('solutions', { n: size, solution: number })}>
              <Picture scene={{ size, queens: squaresOf(solution) }} />
              Class {classNumber}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Files(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="cluster">
      <button type="button" onClick={exportProgress}>
        <Icon name="download" />
        Export
      </button>
      <button type="button" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        Import
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) notify(await importProgress(file));
          // So that choosing the same file again counts as a change.
          input.value = '';
        }}
      />
      {keptAside.value.map((text, index, all) => (
        <button
          key={text}
          type="button"
          onClick={() => saveAs(`nqueens-kept-aside-${index + 1}.json`, text)}
        >
          Download data kept aside{all.length > 1 && ` (${index + 1})`}
        </button>
      ))}
    </div>
  );
}

interface RecordsProps {
  game: Game;
  open(game: Game): void;
}

function Contents({ game, open }: RecordsProps): JSX.Element {
  const { games, best, days, found } = progress.value;
  const unfinished = games.filter((other) => isUnfinished(other) && idOf(other) !== idOf(game));
  const sizes = new Set(Object.keys(found).map(Number));
  if (game.mode === 'classic' && game.size <= LARGEST_COLLECTION) sizes.add(game.size);
  const times = Object.entries(best).sort(([a], [b]) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  return (
    <div class="stack">
      <dl class="figures">
        <div>
          <dt>Daily streak</dt>
          <dd>{counted(streakOn(today.value, days), 'day')}</dd>
        </div>
        {times.map(([ranking, milliseconds]) => (
          <div key={ranking}>
            <dt>{capitalised(ranking.replace(/\d+/, '$& × $&'))}, best</dt>
            <dd>{clockText(milliseconds)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">A best time needs the timer on, and no hint or check.</p>
      {[...sizes].map((size) => (
        <Collection key={size} size={size} />
      ))}
      {unfinished.length > 0 && (
        <section>
          <h2>Unfinished games</h2>
          <ul class="unfinished">
            {unfinished.map((other) => (
              <li key={idOf(other)}>
                <button type="button" onClick={() => open(other)}>
                  <Picture scene={standingIn(other)} />
                  {titleOf(other)}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Files />
    </div>
  );
}

/** Worked out only while it is unfolded. */
export function Records(props: RecordsProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Your progress</summary>
      {isOpen && <Contents {...props} />}
    </details>
  );
}
