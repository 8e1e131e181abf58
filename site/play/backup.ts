import { counted } from '../ui/numbers.ts';
import { listed } from '../ui/words.ts';
import type { Table } from '../widgets/game/table.ts';
import { merged } from './merge.ts';
import { isEmpty, type Progress } from './progress.ts';
import { readProgress, writeProgress } from './progress-file.ts';
import { idOf } from './saved-game.ts';
import type { Store } from './store.ts';

/** Far more than a browser will store. */
const LARGEST_FILE = 20_000_000;

export function exported(store: Store, open: Table): string {
  open.saveTime();
  return writeProgress(store.progress.peek());
}

/** What an import did, from the progress before and after it. */
function report(before: Progress, after: Progress, theirs: Progress, name: string): string {
  const own = new Map(before.games.map((game) => [idOf(game), game]));
  const moved = after.games.filter((game) => (own.get(idOf(game)) ?? game) !== game).length;
  const kept = new Set(theirs.games.map(idOf).filter((id) => own.has(id))).size - moved;
  const finds = ({ found }: Progress): number => Object.values(found).flat().length;
  const times = Object.keys(after.best).filter((key) => after.best[key] !== before.best[key]);
  const added = Object.entries({
    game: after.games.length - before.games.length,
    'best time': times.length,
    'solved day': after.days.length - before.days.length,
    'collected solution': finds(after) - finds(before),
  }).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return [
    added.length > 0 && `Added ${listed(added)} from ${name}.`,
    moved > 0 && `Took ${counted(moved, 'game')} that had got further in ${name}.`,
    added.length + moved === 0 && `There is nothing new in ${name}.`,
    kept > 0 && `Kept ${counted(kept, 'game')} that had got as far or further here.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Adds a file to the progress, and says what came of it. */
export async function imported(store: Store, open: Table, file: File): Promise<string> {
  const { name, size } = file;
  if (size > LARGEST_FILE) {
    return `${name} is over ${LARGEST_FILE / 1e6} MB, which no progress file is. Nothing has changed.`;
  }
  const { progress: theirs, fault } = readProgress(await file.text().catch(() => ''));
  if (fault === 'newer')
    return `${name} is from a newer version of this site. Nothing has changed.`;
  if (fault && isEmpty(theirs)) {
    return `${name} is not a progress file, or is damaged. Nothing has changed.`;
  }
  open.saveTime();
  const before = store.progress.peek();
  store.update((ours) => merged(ours, theirs));
  open.runClock();
  const outcome = report(before, store.progress.peek(), theirs, name);
  return fault ? `${outcome} Part of the file is damaged, and was left out.` : outcome;
}
