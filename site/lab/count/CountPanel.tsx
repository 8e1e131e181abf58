import type { Board } from 'nqueens-wasm';
import type { JSX } from 'preact';

export const CountPanel = (_: { board: Board }): JSX.Element => <div />;
