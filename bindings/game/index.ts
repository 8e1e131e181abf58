// The entry point nqueens-wasm/game: the site's game, with no screen, storage or clock.
export { type DailyOptions, daily, dailyOptions } from './daily.ts';
export { createGame } from './game.ts';
export { palette } from './palette.ts';
export type * from './types.ts';
