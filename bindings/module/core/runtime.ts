import wasmText from 'embedded:wasm';
import { QueensError } from '../errors.ts';
import { textToBytes } from './byte-text.ts';
import { OLDEST_BROWSERS } from './engines.ts';
import { type Core, instantiate } from './instance.ts';

/** The magic number and the version are a whole module, which no engine is too old for. */
const HEADER_LENGTH = 8;

function obstacleTo(bytes: Uint8Array<ArrayBuffer>): string {
  if (typeof WebAssembly !== 'object') {
    return "WebAssembly is switched off here, as it is by Safari's Lockdown Mode and Node's --jitless.";
  }
  try {
    new WebAssembly.Module(bytes.subarray(0, HEADER_LENGTH));
  } catch {
    return (
      'Compiling WebAssembly at run time is forbidden here. A page needs a Content Security Policy ' +
      "that allows 'wasm-unsafe-eval'. Cloudflare Workers never allow it, and cannot run this module."
    );
  }
  const browsers = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '));
  return `The WebAssembly could not be compiled. It needs SIMD, and ${browsers.join(', ')}, Node 20.19 or later.`;
}

async function compile(): Promise<WebAssembly.Module> {
  const bytes = textToBytes(wasmText);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new QueensError('unsupported', `${obstacleTo(bytes)} (${String(cause)})`, { cause });
  }
}

export interface Runtime {
  core: Core;
  /** For more instances, in workers or with memory of their own. */
  module: WebAssembly.Module;
}

let starting: Promise<Runtime> | undefined;

/** The instance that all calls share. After a failure, the next call tries again. */
export function runtime(): Promise<Runtime> {
  starting ??= compile()
    .then(async (module) => ({ module, core: await instantiate(module) }))
    .catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
  return starting;
}
