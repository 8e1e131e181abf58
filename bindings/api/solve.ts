export type SolveCalls = object;
