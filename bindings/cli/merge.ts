import { statSync } from 'node:fs';
import type { Board } from '../module/api/board.ts';
import { limits } from '../module/api/limits.ts';
import type { Queens } from '../module/api/queens.ts';
import { RULES, unpackBoard } from '../module/core/packing.ts';
import { differenceOf, readStored, type Stored } from '../module/count/checkpoint.ts';
import { QueensError } from '../module/errors.ts';
import { oneOf, refuse } from '../module/input/values.ts';
import type { Command } from './arguments.ts';
import { checkpointIn, textOf } from './checkpoint-file.ts';
import { causeOf, EXIT, print, tell } from './output.ts';

interface Part {
  name: string;
  stored: Stored;
  index: number;
  of: number;
}

function partIn(name: string): Part {
  // A missing file would read as an empty one.
  statSync(name);
  const stored = readStored(
    checkpointIn(textOf(name)) ?? refuse('It is not a checkpoint, or is damaged.'),
  );
  const [index, of] = stored.shard as [number, number];
  return { name, stored, index, of };
}

/** Why a part cannot be added to another, if it cannot. */
function mismatchOf({ stored, of }: Part, other: Part): string | undefined {
  const difference = differenceOf({ ...stored, shard: other.stored.shard }, other.stored);
  if (difference) return `it counts ${difference}`;
  if (of !== other.of) return `the number of its shards is ${of}, not ${other.of}`;
  const units = ({ version, method }: Stored): string => `'${method}' in version ${version}`;
  return units(stored) === units(other.stored)
    ? undefined
    : `it is from a release whose units differ (${units(stored)}, not ${units(other.stored)})`;
}

/** The parts of each count, with the count that has the most first. */
function byCount(parts: Part[]): Part[][] {
  const counts: Part[][] = [];
  for (const part of parts) {
    const count = counts.find(([first]) => !mismatchOf(part, first as Part));
    if (count) count.push(part);
    else counts.push([part]);
  }
  return counts.sort((a, b) => b.length - a.length);
}

/** What is doubled or missing among the parts of one count. */
function faultsOfCover(parts: Part[], of: number): string[] {
  const names = new Map<number, string[]>();
  for (const { index, name } of parts) names.set(index, [...(names.get(index) ?? []), name]);
  const faults = [...names]
    .filter(([, files]) => files.length > 1)
    .map(
      ([index, files]) => `Shard ${index} of ${of} is doubled: it is in ${files.join(' and ')}.`,
    );

  const gaps: string[] = [];
  let from = 0;
  for (const index of [...names.keys(), of].sort((a, b) => a - b)) {
    if (index > from) gaps.push(index === from + 1 ? `${from}` : `${from}-${index - 1}`);
    from = index + 1;
  }
  const isOne = of - names.size === 1;
  const missing = `${isOne ? 'Shard' : 'Shards'} ${gaps.join(',')} of ${of} ${isOne ? 'is' : 'are'} missing.`;
  return gaps.length > 0 ? [...faults, missing] : faults;
}

const boardIn = ({ size, queens, blocked, rules = 'classic', regions = [] }: Stored): Board =>
  unpackBoard({
    size,
    queens: Int32Array.from(queens),
    blocked: Int32Array.from(blocked),
    rules: RULES.indexOf(oneOf(rules, 'rules', RULES)),
    regions: Int32Array.from(regions),
  });

/** A shard's share of the answer, if it is finished. */
async function countOf(queens: Queens, { stored, index, of }: Part): Promise<bigint | undefined> {
  const { size, unique, method } = stored;
  // nqueens-count ends by marking every number done, as its sizes go beyond the module's.
  const [begin, end = 0] = stored.done[0] ?? [];
  if (method === 'colour-split' && begin === 0 && end >= 2 ** size + (unique ? size : 0)) {
    return BigInt(stored.sum) / (unique && size > 1 ? 8n : 1n);
  }
  if (size > limits.count && stored.rules === undefined) return undefined;

  // Only the count knows which units it needs. It answers at once if none is left.
  const stop = new AbortController();
  try {
    return await queens.count(boardIn(stored), {
      unique,
      shard: of > 1 ? { index, of } : undefined,
      resume: stored,
      workers: 0,
      signal: stop.signal,
      onProgress: ({ fraction }) => fraction < 1 && stop.abort(),
    });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    return undefined;
  }
}

export const merge: Command = async (queens, { words, options }) => {
  if (words.length === 0)
    refuse('merge needs the checkpoint of each shard, as in: merge 22-*.json');
  const faults: string[] = [];
  async function inspect(name: string, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      faults.push(
        error instanceof QueensError
          ? `${name}: ${error.message}`
          : `${name} could not be read: ${causeOf(error)}.`,
      );
    }
  }

  const all: Part[] = [];
  for (const name of words) await inspect(name, () => all.push(partIn(name)));
  const [parts = [], ...strays] = byCount(all);
  const first = parts[0] as Part;
  for (const stray of strays.flat()) {
    faults.push(
      `${stray.name} is from another count than ${first.name}: ${mismatchOf(stray, first)}.`,
    );
  }
  let total = 0n;
  for (const part of parts) {
    await inspect(part.name, async () => {
      const count = await countOf(queens, part);
      if (count !== undefined) total += count;
      else faults.push(`Shard ${part.index} of ${part.of} is unfinished, in ${part.name}.`);
    });
  }
  if (parts.length > 0) faults.push(...faultsOfCover(parts, first.of));

  if (faults.length > 0) {
    if (options.json) refuse(faults.join(' '));
    for (const fault of faults) tell(`nqueens: ${fault}`);
    return EXIT.badInput;
  }
  const { size, unique } = first.stored;
  const count = String(total);
  await print(options.json ? JSON.stringify({ size, count, unique, shards: first.of }) : count);
  return EXIT.done;
};
