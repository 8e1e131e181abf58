import wasmHex from 'embedded:wasm';
import { QueensError } from '../errors.ts';

// '0' is 48 and 'a' is 97, so both wrap to their values.
const digitAt = (index: number): number => (wasmHex.charCodeAt(index) - 9) % 39;

export async function compile(): Promise<WebAssembly.Module> {
  const bytes = new Uint8Array(wasmHex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 16 * digitAt(2 * index) + digitAt(2 * index + 1);
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new QueensError(
      'unsupported',
      'WebAssembly with SIMD could not be started. It needs Chrome 91, Firefox 89, Safari 16.4, ' +
        "Node 20 or later, and a Content Security Policy that allows 'wasm-unsafe-eval'. " +
        `(${String(cause)})`,
      { cause },
    );
  }
}
