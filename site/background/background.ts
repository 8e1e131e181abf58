import { type Queens, QueensError } from 'nqueens-wasm';
import { HUNGRY_JOBS, type Input, type JobName, type JobResult, runJob } from './jobs.ts';
import type { Reply } from './jobs.worker.ts';

/** A worker that has finished a job, and has the module ready for the next. */
let idle: Worker | undefined;

async function onWorker(job: [JobName, unknown], signal: AbortSignal): Promise<Reply> {
  const { default: JobWorker } = await import('./jobs.worker.ts?worker&inline');
  signal.throwIfAborted();
  const worker = idle ?? new JobWorker();
  idle = undefined;
  return new Promise((resolve, reject) => {
    function stop(): void {
      worker.terminate();
      reject(signal.reason);
    }
    signal.addEventListener('abort', stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      signal.removeEventListener('abort', stop);
      idle?.terminate();
      idle = HUNGRY_JOBS.includes(job[0]) ? undefined : worker;
      if (!idle) worker.terminate();
      resolve(data);
    };
    worker.postMessage(job);
  });
}

/** Runs a job on a worker, or on `engine` where a page may start none. An abort rejects. */
export async function inBackground<Name extends JobName>(
  engine: Queens,
  name: Name,
  input: Input<Name>,
  signal: AbortSignal,
): Promise<JobResult<Name>> {
  const reply = await onWorker([name, input], signal).catch(() => undefined);
  signal.throwIfAborted();
  if (!reply) return (await runJob(engine, name, input, signal)) as JobResult<Name>;
  if ('result' in reply) return reply.result as JobResult<Name>;
  if ('fault' in reply) throw reply.fault;
  throw new QueensError(reply.refusal.code, reply.refusal.message, reply.refusal);
}
