import wasmBase64 from 'embedded:wasm';
import { QueensError } from '../errors.ts';

export async function compile(): Promise<WebAssembly.Module> {
  const text = atob(wasmBase64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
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
