export type { Wording } from './sentence.ts';
