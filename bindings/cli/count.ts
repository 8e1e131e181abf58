import { constants } from 'node:os';
import type { CountOptions } from '../module/api/count.ts';
import { refuse } from '../module/input/values.ts';
import { type Command, numberOption } from './arguments.ts';
import { CheckpointFile } from './checkpoint-file.ts';
import { boardOf } from './input.ts';
import { EXIT, print, tell } from './output.ts';
import { ProgressBar } from './progress.ts';

/** Ctrl-C, a scheduler's time limit, and a terminal that closes. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function shardOf(text: string | undefined): CountOptions['shard'] {
  if (text === undefined) return undefined;
  const [index = 0, of = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index < of) return { index, of };
  return refuse(
    `--shard must be I/K, with I from 0 to K - 1, such as 0/4. ${JSON.stringify(text)} is not.`,
  );
}

export const count: Command = async (queens, request) => {
  const { unique, checkpoint: path, json } = request.options;
  const shard = shardOf(request.options.shard);
  const workers = numberOption(request, 'workers');
  const board = await boardOf(queens, request);
  const file = path === undefined ? undefined : await CheckpointFile.open(path);
  const resume = file?.stored;

  const stop = new AbortController();
  for (const name of STOP_SIGNALS) process.once(name, () => stop.abort(name));
  const bar = new ProgressBar();
  let mustSayResumed = resume !== undefined && !json;
  const onProgress: CountOptions['onProgress'] = ({ fraction, checkpoint }) => {
    if (mustSayResumed) tell(`Resuming from ${path} at ${Math.floor(100 * fraction)}%.`);
    mustSayResumed = false;
    bar.update(fraction);
    file?.offer(checkpoint, fraction === 1);
  };

  try {
    const total = await queens
      .count(board, { unique, workers, shard, resume, onProgress, signal: stop.signal })
      .finally(() => bar.close());
    const failure = file?.save();
    // A string, as JSON numbers lose digits beyond 2^53.
    const result = { size: board.size, count: String(total), unique: unique ?? false, shard };
    await print(json ? JSON.stringify(result) : result.count);
    if (failure) throw failure;
    return EXIT.done;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    if (file) tell(`Stopped. ${file.save()?.message ?? `The same command resumes from ${path}.`}`);
    // Dying of the signal, and not just exiting, is what stops a shell's loop round this command.
    const name: (typeof STOP_SIGNALS)[number] = stop.signal.reason;
    process.kill(process.pid, name);
    return 128 + constants.signals[name];
  }
};

export const heat: Command = async (queens, request) => {
  const workers = numberOption(request, 'workers');
  const board = await boardOf(queens, request);
  const bar = new ProgressBar();
  const counts = await queens
    .heat(board, { workers, onProgress: ({ fraction }) => bar.update(fraction) })
    .finally(() => bar.close());
  const rows = counts.map((row) => row.map(String));
  const width = Math.max(...rows.flat().map(({ length }) => length));
  const table = rows.map((row) => row.map((cell) => cell.padStart(width)).join(' ')).join('\n');
  await print(request.options.json ? JSON.stringify({ size: board.size, heat: rows }) : table);
  return counts.flat().some(Boolean) ? EXIT.done : EXIT.noSolution;
};
