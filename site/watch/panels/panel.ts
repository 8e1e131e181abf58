import type { Lesson } from '../lesson.ts';
import type { Run } from '../run.ts';

export interface PanelProps {
  lesson: Lesson;
  run: Run;
}
