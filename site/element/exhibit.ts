import type { ReadonlySignal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import type { Room } from '../widgets/game/fit.ts';
import type { Player } from '../widgets/player/player.ts';
import type { NQueensEventMap } from './types.ts';

export type Fire = <Name extends keyof NQueensEventMap>(
  name: Name,
  detail: NQueensEventMap[Name]['detail'],
) => void;

/** What a view of the element is opened with. */
export interface Venue {
  engine: Queens;
  params: URLSearchParams;
  /** Shows a message in the element. */
  notify(text: string): void;
  fire: Fire;
}

/** An open view. It holds all of the state, and so outlasts a move to another place in the page. */
export interface Exhibit {
  draw(room: Room): JSX.Element;
  player?: Player;
}

/** Listens from now on: `subscribe` would also report the present value. */
export function onChange<Value>(
  source: ReadonlySignal<Value>,
  listener: (value: Value) => void,
): void {
  let isListening = false;
  source.subscribe((value) => isListening && listener(value));
  isListening = true;
}
