import type { Lesson } from '../lesson.ts';
import type { Frame, Run } from '../run.ts';

export interface PanelProps {
  lesson: Lesson;
  run: Run;
  frame: Frame;
}
