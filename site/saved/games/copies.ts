// A game that was played on two devices, or exported and played on, has more than one copy.
import { isFreePlay, unranked } from '../../widgets/game/record.ts';
import { boardIdOf, type Copy, playedNow, type SavedGame } from './saved-game.ts';

function copyIn(game: Copy): Copy {
  const { moves, done, timedFrom, milliseconds, forfeits, hasWon, playedAt } = game;
  return { moves, done, timedFrom, milliseconds, forfeits, hasWon, playedAt };
}

/** Whether Undo or Redo reaches the position of `copy` from `other`. */
export const isWithin = (copy: Copy, other: Copy): boolean =>
  copy.moves.slice(0, copy.done).every((move, index) => move === other.moves[index]);

/** Saves of 1.1.0 and before have no dates, and go by their moves and then by their clocks. */
function isLater(copy: Copy, other: Copy): boolean {
  const continues = (later: Copy, earlier: Copy): number =>
    Number(isWithin({ ...earlier, done: earlier.moves.length }, later));
  const lead =
    (copy.playedAt ?? 0) - (other.playedAt ?? 0) ||
    continues(copy, other) - continues(other, copy) ||
    copy.timedFrom - other.timedFrom ||
    copy.milliseconds - other.milliseconds;
  return lead > 0;
}

/** Neither the time spent nor the help taken on the other copy of an attempt is forgotten. */
function carriedOn(game: SavedGame, other: Copy): SavedGame {
  const isSameAttempt =
    game.timedFrom === other.timedFrom && (!isFreePlay(game) || isWithin(other, game));
  if (game.hasWon || !isSameAttempt) return game;
  const milliseconds = Math.max(game.milliseconds, other.milliseconds);
  return unranked({ ...game, milliseconds }, ...other.forfeits);
}

/** Keeps those that nothing else leads to. */
export function withOthers(game: SavedGame, copies: Copy[]): SavedGame {
  const others: Copy[] = [];
  for (const copy of copies) {
    if (![game, ...others].some((kept) => isWithin(copy, kept))) others.push(copyIn(copy));
  }
  return { ...game, others: others.length > 0 ? others : undefined };
}

/**
 * The later copy, with the other beside it. Two releases may have set different puzzles for one
 * day, and then the earlier goes on as a game of its own.
 */
export function mergedGame(ours: SavedGame, theirs: SavedGame): [SavedGame, displaced?: SavedGame] {
  const [later, earlier] = isLater(theirs, ours) ? [theirs, ours] : [ours, theirs];
  if (boardIdOf(later) !== boardIdOf(earlier)) {
    const undated = unranked<SavedGame>(
      { ...earlier, mode: 'shared', date: undefined },
      'elsewhere',
    );
    return earlier.moves.length > 0 ? [later, undated] : [later];
  }
  const game = carriedOn(
    { ...ours, colours: ours.colours ?? theirs.colours, ...copyIn(later) },
    earlier,
  );
  return [withOthers(game, [earlier, ...(ours.others ?? []), ...(theirs.others ?? [])])];
}

/** Goes on with one of the game's other copies, whose place the present one takes. */
export function swapped(game: SavedGame, copy: Copy): SavedGame {
  const { playedAt } = playedNow(game);
  return withOthers(carriedOn({ ...game, ...copy, playedAt }, game), [
    game,
    ...(game.others ?? []),
  ]);
}
