import type { Step } from '../../sandbox/protocol.ts';
import type { Value } from '../../sandbox/value.ts';

/** A variable of a function, in all of that function's calls. */
export interface Variable {
  owner: string;
  name: string;
}

/** From this step on, a variable has this value. */
export interface Sighting {
  step: number;
  value: Value;
}

const MOST_CANDIDATES = 80;

export const idOf = (value: Value | undefined): number | undefined =>
  typeof value === 'object' && value && 'id' in value ? value.id : undefined;

/** The variables that ever hold a collection or a string, in the order in which they appear. */
export function candidatesIn(steps: readonly Step[]): Variable[] {
  const found = new Map<string, Variable>();
  for (const { name: owner, changed } of steps) {
    for (const [name, value] of changed) {
      if (typeof value !== 'string' && idOf(value) === undefined) continue;
      found.set(`${owner} ${name}`, { owner, name });
    }
  }
  return [...found.values()].slice(0, MOST_CANDIDATES);
}

/**
 * Follows a variable in the innermost call that has it, so that a list which is passed down as a
 * copy shrinks as the calls return. A change that is made under another name is seen at once.
 */
export function sightingsOf(steps: readonly Step[], { owner, name }: Variable): Sighting[] {
  const sightings: Sighting[] = [];
  const byFrame = new Map<number, Value>();
  steps.forEach((step, index) => {
    const before = steps[index - 1];
    let isTouched = !!before?.isReturn && byFrame.delete(before.frame);
    if (step.name === owner && step.gone.includes(name)) isTouched = byFrame.delete(step.frame);
    for (const [other, value] of step.changed) {
      const id = idOf(value);
      const frames = step.name === owner && other === name ? [step.frame] : [];
      if (id !== undefined) {
        for (const [frame, held] of byFrame) if (idOf(held) === id) frames.push(frame);
      }
      for (const frame of frames) byFrame.set(frame, value);
      isTouched ||= frames.length > 0;
    }
    const value = isTouched ? byFrame.get(Math.max(...byFrame.keys())) : undefined;
    if (value !== undefined && value !== sightings.at(-1)?.value) {
      sightings.push({ step: index, value });
    }
  });
  return sightings;
}
