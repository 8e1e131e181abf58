import createCore, { type MainModule } from 'emscripten:glue';

export type { CountJob, RangeProgress, UnitRange } from 'emscripten:glue';

/** The functions of bindings/embind. They trust their arguments. */
export type Core = MainModule;

export function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance) => void,
      ): void {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
}
