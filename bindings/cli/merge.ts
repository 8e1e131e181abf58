import type { Checkpoint } from 'emscripten:glue';
import { statSync } from 'node:fs';
import type { Core } from '../module/core/instance.ts';
import { runtime } from '../module/core/runtime.ts';
import { QueensError } from '../module/errors.ts';
import { refuse } from '../module/input/values.ts';
import type { Command } from './arguments.ts';
import { textOf } from './checkpoint-file.ts';
import { causeOf, EXIT, print, tell } from './output.ts';

interface Part {
  name: string;
  checkpoint: Checkpoint;
  index: number;
  of: number;
}

function partIn(core: Core, name: string): Part {
  // A missing file would read as an empty one.
  statSync(name);
  const { checkpoint, fault } = core.readCheckpoint(textOf(name));
  if (!checkpoint) refuse(String(fault) || 'It is not a checkpoint, or is damaged.');
  return { name, checkpoint, ...checkpoint.spec.shard };
}

/** The parts of each count, with the count that has the most first. */
function byCount(core: Core, parts: Part[]): Part[][] {
  const counts: [Part, ...Part[]][] = [];
  for (const part of parts) {
    const count = counts.find(([first]) => !core.mismatchOf(part.checkpoint, first.checkpoint));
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

export const merge: Command = async (_, { words, options }) => {
  if (words.length === 0)
    refuse('merge needs the checkpoint of each shard, as in: merge 22-*.json');
  const { core } = await runtime();
  const faults: string[] = [];
  const all = words.flatMap((name) => {
    try {
      return partIn(core, name);
    } catch (error) {
      faults.push(
        error instanceof QueensError
          ? `${name}: ${error.message}`
          : `${name} could not be read: ${causeOf(error)}.`,
      );
      return [];
    }
  });
  const [parts = [], ...strays] = byCount(core, all);
  const first = parts[0] as Part;
  for (const { name, checkpoint } of strays.flat()) {
    const mismatch = core.mismatchOf(checkpoint, first.checkpoint);
    faults.push(`${name} is from another count than ${first.name}: ${mismatch}.`);
  }
  let total = 0n;
  for (const { name, checkpoint, index, of } of parts) {
    const count = core.answerOf(checkpoint);
    if (count !== undefined) total += count;
    else faults.push(`Shard ${index} of ${of} is unfinished, in ${name}.`);
  }
  if (parts.length > 0) faults.push(...faultsOfCover(parts, first.of));

  if (faults.length > 0) {
    if (options.json) refuse(faults.join(' '));
    for (const fault of faults) tell(`nqueens: ${fault}`);
    return EXIT.badInput;
  }
  const { board, unique } = first.checkpoint.spec;
  const { size } = board;
  const count = String(total);
  await print(options.json ? JSON.stringify({ size, count, unique, shards: first.of }) : count);
  return EXIT.done;
};
