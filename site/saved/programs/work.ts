export const OUTCOMES = ['Accepted', 'Wrong answer', 'Time limit', 'Error'] as const;
export type SavedVerdict = (typeof OUTCOMES)[number];

/** In characters. */
export const LONGEST_PROGRAM = 20_000;

/** A submission, or without a verdict, a draft that another took the place of. */
export interface Version {
  /** The exercise and the language, as "all python". */
  slot: string;
  code: string;
  /** Milliseconds since 1970. */
  time: number;
  verdict?: SavedVerdict;
  /** The smallest size that failed. */
  size?: number;
}

/** Saved as it stands: docs/formats.md describes the fields, and later releases must read them. */
export interface Work {
  /** By slot. */
  drafts: Record<string, string>;
  /** The latest first. */
  history: Version[];
  /** How many hints are open, by exercise. One more than it has is its worked solution. */
  hints: Record<string, number>;
}

export const NO_WORK: Work = { drafts: {}, history: [], hints: {} };

export const isEmpty = ({ drafts, history, hints }: Work): boolean =>
  history.length + Object.keys({ ...drafts, ...hints }).length === 0;

/** A text may be submitted many times, but is an earlier draft only once. */
export const versionId = ({ slot, verdict, time, code }: Version): string =>
  `${slot} ${verdict ? `${verdict} ${time}` : 'draft'} ${code}`;

/** Each once, the latest first. */
function listed(versions: Version[]): Version[] {
  const ids = new Set<string>();
  return versions
    .filter((version) => ids.size < ids.add(versionId(version)).size)
    .sort((a, b) => b.time - a.time);
}

export const withVersion = (work: Work, version: Version): Work => ({
  ...work,
  history: listed([version, ...work.history]),
});

export const withoutVersion = (work: Work, version: Version): Work => ({
  ...work,
  history: work.history.filter((other) => versionId(other) !== versionId(version)),
});

/** `undefined` goes back to the starting code. */
export function withDraft(work: Work, slot: string, code: string | undefined): Work {
  const { [slot]: _old, ...others } = work.drafts;
  return { ...work, drafts: code === undefined ? others : { ...others, [slot]: code } };
}

/** Whether the work has this text, as the draft or in the history. */
export const holds = (work: Work, slot: string, code: string): boolean =>
  work.drafts[slot] === code ||
  work.history.some((version) => version.slot === slot && version.code === code);

/** Keeps a text that has stopped being the draft. */
export const withEarlierDraft = (work: Work, slot: string, code: string): Work =>
  code.trim() === '' || holds(work, slot, code)
    ? work
    : withVersion(work, { slot, code, time: Date.now() });

/** Everything in either. A draft that rivals ours goes into the history. */
export function merged(ours: Work, theirs: Work): Work {
  const drafts = { ...theirs.drafts, ...ours.drafts };
  const both = { ...ours, drafts, history: [...ours.history, ...theirs.history] };
  const rivals = Object.entries(theirs.drafts)
    .filter(([slot, code]) => !holds(both, slot, code))
    .map(([slot, code]) => ({ slot, code, time: Date.now() }));
  const hints = { ...ours.hints };
  for (const [name, count] of Object.entries(theirs.hints)) {
    hints[name] = Math.max(count, hints[name] ?? 0);
  }
  return { drafts, history: listed([...ours.history, ...rivals, ...theirs.history]), hints };
}
