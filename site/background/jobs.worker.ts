import { load, QueensError, type QueensErrorCode, type QueensErrorDetails } from 'nqueens-wasm';
import { type JobName, runJob } from './jobs.ts';

/** An error loses its class and its own fields on the way, so a refusal goes as plain data. */
export type Reply =
  | { result: unknown }
  | { refusal: QueensErrorDetails & { code: QueensErrorCode; message: string } }
  | { fault: unknown };

const reply = (message: Reply): void => postMessage(message);

self.onmessage = async ({ data: [name, input] }: MessageEvent<[JobName, unknown]>) => {
  try {
    reply({ result: runJob(await load(), name, input) });
  } catch (error) {
    reply(
      error instanceof QueensError
        ? { refusal: { ...error, message: error.message } }
        : { fault: error },
    );
  }
};
