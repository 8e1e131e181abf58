import type { JSX } from 'preact';

export const CountsPage = (): JSX.Element => <div />;
