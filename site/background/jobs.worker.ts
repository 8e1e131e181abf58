import { load, QueensError, type QueensErrorCode, type QueensErrorDetails } from 'nqueens-wasm';
import { type JobName, runJob } from './jobs.ts';

/** An error loses its class and its own fields on the way, so a refusal goes as plain data. */
export type Reply =
  | { result: unknown }
  | { refusal: QueensErrorDetails & { code: QueensErrorCode; message: string } }
  | { fault: unknown };

const reply = (message: Reply, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

/** Handing these over takes no time, where copying them would hold the page. */
const buffersIn = (result: unknown): ArrayBufferLike[] =>
  Object.values(result ?? {}).flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer] : []));

self.onmessage = async ({ data: [name, input] }: MessageEvent<[JobName, unknown]>) => {
  try {
    const result = await runJob(await load(), name, input);
    reply({ result }, buffersIn(result));
  } catch (error) {
    reply(
      error instanceof QueensError
        ? { refusal: { ...error, message: error.message } }
        : { fault: error },
    );
  }
};
