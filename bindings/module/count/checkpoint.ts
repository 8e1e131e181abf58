import type { Checkpoint } from '../api/count.ts';
import type { UnitRange } from '../core/instance.ts';
import { isClassic, rulesOf } from '../core/packing.ts';
import { describe, isRecord, isWholeBetween, refuse } from '../input/values.ts';
import { type JobSpec, METHODS, type Method } from './job.ts';

/** How far a job has got. */
export interface Done {
  method: Method;
  ranges: UnitRange[];
  sum: bigint;
}

/** As docs/formats.md describes it. */
export interface Stored extends Checkpoint {
  size: number;
  queens: number[];
  blocked: number[];
  /** These two are in version 2 alone. */
  rules?: string;
  regions?: number[];
  unique: boolean;
  shard: number[];
  method: Method;
  done: UnitRange[];
  sum: string;
  checksum: string;
}

type Job = Pick<Stored, 'size' | 'queens' | 'blocked' | 'rules' | 'regions' | 'unique' | 'shard'>;

const FORMAT = 'nqueens-count';

/** Each method is written in the oldest version that has it, so older releases refuse no more. */
const VERSIONS: Record<Method, number> = {
  'colour-split': 1,
  'plain-search': 1,
  'opening-search': 2,
  'symmetric-split': 3,
  blend: 3,
};
const VERSION = 3;

/** 32-bit FNV-1a over the values alone, so that spacing and the order of keys do not matter. */
function checksumOf(stored: Omit<Stored, 'checksum' | keyof Checkpoint>): string {
  const { size, queens, blocked, rules, regions, unique, shard, method, done, sum } = stored;
  const values = [size, queens, blocked, rules, regions, unique, shard, method, done, sum];
  const text = JSON.stringify(values.filter((value) => value !== undefined));
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

const jobOf = ({ board, unique, shard }: JobSpec): Job => ({
  size: board.size,
  queens: [...board.queens],
  blocked: [...board.blocked],
  ...(isClassic(board) ? {} : { rules: rulesOf(board), regions: [...board.regions] }),
  unique,
  shard: [shard.index, shard.of],
});

export function writeCheckpoint(spec: JobSpec, { method, ranges, sum }: Done): Checkpoint {
  const done = ranges.map(([begin, end]): UnitRange => [begin, end]);
  const content = { ...jobOf(spec), method, done, sum: String(sum) };
  const stored: Stored = {
    format: FORMAT,
    version: VERSIONS[method],
    ...content,
    checksum: checksumOf(content),
  };
  return stored;
}

const areUnits = (values: unknown): values is number[] =>
  Array.isArray(values) && values.every((value) => isWholeBetween(value, 0, 2 ** 32 - 1));

function areAscendingRanges(ranges: unknown): boolean {
  if (!Array.isArray(ranges) || !ranges.every((range) => areUnits(range) && range.length === 2)) {
    return false;
  }
  return ranges.flat().every((bound, index, bounds) => index === 0 || bounds[index - 1] < bound);
}

function damageOf(stored: Stored): string | undefined {
  const hasRules = stored.version === VERSIONS['opening-search'];
  const isIntact = {
    version: isWholeBetween(stored.version, 1, VERSION),
    size: Number.isInteger(stored.size),
    queens: areUnits(stored.queens),
    blocked: areUnits(stored.blocked),
    rules: hasRules
      ? typeof stored.rules === 'string' && stored.rules !== 'classic'
      : stored.rules === undefined,
    regions: hasRules ? areUnits(stored.regions) : stored.regions === undefined,
    unique: typeof stored.unique === 'boolean',
    shard: areAscendingRanges([stored.shard]),
    method: METHODS.includes(stored.method) && VERSIONS[stored.method] === stored.version,
    done: areAscendingRanges(stored.done),
    sum:
      typeof stored.sum === 'string' &&
      /^\d{1,20}$/.test(stored.sum) &&
      BigInt(stored.sum) < 2n ** 64n,
  };
  const field = Object.entries(isIntact).find(([, intact]) => !intact)?.[0];
  if (field) return `its '${field}' is missing or malformed`;
  return stored.checksum === checksumOf(stored) ? undefined : 'its checksum does not match';
}

export function differenceOf(stored: Job, wanted: Job): string | undefined {
  const differs = (field: keyof Job): boolean => String(stored[field]) !== String(wanted[field]);
  const kind = (job: Job): string => (job.unique ? 'unique solutions' : 'all solutions');
  const part = ({ shard: [index, of] }: Job): string =>
    of === 1 ? 'the whole count' : `shard ${index} of ${of}`;
  const game = ({ rules = 'classic' }: Job): string => `'${rules}'`;
  if (differs('rules')) return `under the rules ${game(stored)}, not ${game(wanted)}`;
  if (differs('size')) return `a board of size ${stored.size}, not ${wanted.size}`;
  if (differs('regions')) return 'a board with other regions';
  if (differs('queens')) return 'a board with other given queens';
  if (differs('blocked')) return 'a board with other blocked squares';
  if (differs('unique')) return `${kind(stored)}, not ${kind(wanted)}`;
  return differs('shard') ? `${part(stored)}, not ${part(wanted)}` : undefined;
}

/** Refuses anything but a whole checkpoint, of a version that this release reads. */
export function readStored(value: unknown): Stored {
  if (!isRecord(value) || value.format !== FORMAT) {
    const hint = typeof value === 'string' ? ' Put stored text through JSON.parse first.' : '';
    refuse(`resume must be a checkpoint from onProgress, not ${describe(value)}.${hint}`);
  }
  if (isWholeBetween(value.version, VERSION + 1, Infinity)) {
    refuse(
      `The checkpoint has format version ${value.version}, and this release reads up to version ${VERSION}. ` +
        'Resume it with a newer release.',
    );
  }
  const stored = value as unknown as Stored;
  const damage = damageOf(stored);
  if (damage) refuse(`The checkpoint is damaged: ${damage}. Use an earlier one, or start again.`);
  return stored;
}

export function readCheckpoint(value: unknown, spec: JobSpec): Done {
  const stored = readStored(value);
  const difference = differenceOf(stored, jobOf(spec));
  if (difference) refuse(`The checkpoint is from another job: it counts ${difference}.`);
  return { method: stored.method, ranges: stored.done, sum: BigInt(stored.sum) };
}
