export type PuzzleCalls = object;
