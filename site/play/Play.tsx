import type { JSX } from 'preact';

export const Play = (): JSX.Element => <h1>Play</h1>;
