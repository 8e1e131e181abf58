import createCore, { type MainModule } from 'emscripten:glue';
import { QueensError } from '../errors.ts';

/** The functions of bindings/embind. They trust their arguments. */
export type Core = MainModule;

/** The one thing that a compiled module can lack is memory, which engines report as a RangeError. */
function explained(cause: unknown): unknown {
  if ((cause as Error).name !== 'RangeError') return cause;
  return new QueensError(
    'unsupported',
    'There is no room for the memory of WebAssembly, which reserves about 10 GB of addresses and ' +
      'uses few of them. Lift any limit on virtual memory (ulimit -v), or do without workers and ' +
      `start Node with NODE_OPTIONS=--disable-wasm-trap-handler. (${String(cause)})`,
    { cause },
  );
}

export function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance) => void,
      ): void {
        WebAssembly.instantiate(module, imports)
          .then(receive)
          .catch((error) => reject(explained(error)));
      },
    }).then(resolve, reject);
  });
}
