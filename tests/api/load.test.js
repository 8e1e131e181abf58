import { expect, test } from 'vitest';
import { outputOf } from '../support/processes.js';

/** Loads the module in a new context, which, as in Cloudflare Workers, may not compile. */
const FORBIDDEN = `
  const options = { contextCodeGeneration: { wasm: false } };
  globalThis.WebAssembly = require('node:vm').runInNewContext('WebAssembly', {}, options);`;

const TOO_OLD = `
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes.subarray(0, 100));`;

test.each([
  ['forbidden', FORBIDDEN, /^unsupported Compiling .* forbidden.*Cloudflare.*disallowed/],
  ['absent', 'delete globalThis.WebAssembly;', /^unsupported WebAssembly is switched off/],
  ['too old', TOO_OLD, /^unsupported .* needs SIMD, and Chrome 100, Firefox 104/],
])('where WebAssembly is %s, load says so', (_, setUp, message) => {
  const script = `${setUp}
    require('nqueens-wasm').load().catch((error) => console.log(error.code, error.message));`;
  expect(outputOf(process.execPath, ['--input-type=commonjs', '--eval', script])).toMatch(message);
});
