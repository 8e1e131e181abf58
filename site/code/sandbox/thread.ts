import type { RunProgress } from './job.ts';

/** A worker that is used for one job. */
export interface SandboxThread {
  port: MessagePort;
  /** Settles with the reason if the worker's script fails. Ending it does too, to free all that waits. */
  failed: Promise<string>;
  end(): void;
}

export interface PythonFiles {
  script: string;
  wasm: Uint8Array<ArrayBuffer>;
  library: Uint8Array<ArrayBuffer>;
}

/** What the sandbox needs of a browser, and what tests supply without one. */
export interface Platform {
  startThread(script: string): SandboxThread;
  /** The text of the worker for each language. */
  scripts: { javascript(): Promise<string>; python(): Promise<string> };
  fetchPython(
    signal: AbortSignal,
    onProgress: (progress: RunProgress) => void,
  ): Promise<PythonFiles>;
}

/** The sandbox cannot run a program, which is not the program's fault. */
export class Unavailable extends Error {}

const START_LIMIT_MS = 180_000;

/** Settles as the promise does, or rejects as soon as the signal aborts. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** A worker's first message, which it sends before any of the learner's code has run. */
export interface Greeting {
  problem?: string;
  snapshot?: Uint8Array;
}

export function greetingOf(thread: SandboxThread, language: string): Promise<Greeting> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Greeting>((resolve, reject) => {
    const fail = (why: string): void =>
      reject(new Unavailable(`${language} could not start in this browser. ${why}`));
    timer = setTimeout(fail, START_LIMIT_MS, 'It took too long.');
    void thread.failed.then(fail);
    thread.port.onmessage = ({ data }: MessageEvent<Greeting>) =>
      data.problem ? fail(data.problem) : resolve(data);
  }).finally(() => clearTimeout(timer));
}
