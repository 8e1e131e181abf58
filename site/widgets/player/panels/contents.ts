import type { ComponentType } from 'preact';
import { CallStack } from './CallStack.tsx';
import { Code } from './Code.tsx';
import { ConflictChart } from './ConflictChart.tsx';
import { ConflictSets } from './ConflictSets.tsx';
import { Counters } from './Counters.tsx';
import { FoundSolutions } from './FoundSolutions.tsx';
import { FreeSquares } from './FreeSquares.tsx';
import { MethodCard } from './MethodCard.tsx';
import type { PanelName } from './names.ts';
import type { PanelProps } from './panel.ts';
import { SearchTree } from './SearchTree.tsx';
import { Trials } from './Trials.tsx';

/** The sentence has its own place, by the board. */
export const PANELS: Record<PanelName, { title: string; Content?: ComponentType<PanelProps> }> = {
  sentence: { title: 'Sentence' },
  code: { title: 'Code', Content: Code },
  tree: { title: 'Tree', Content: SearchTree },
  conflicts: { title: 'Conflicts', Content: ConflictChart },
  trials: { title: '1,000 runs', Content: Trials },
  blame: { title: 'Conflict sets', Content: ConflictSets },
  free: { title: 'Free squares', Content: FreeSquares },
  stack: { title: 'Stack', Content: CallStack },
  counters: { title: 'Counters', Content: Counters },
  solutions: { title: 'Found', Content: FoundSolutions },
  method: { title: 'About', Content: MethodCard },
};
