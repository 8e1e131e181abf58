// Sets up one tool, and prints where it is.
import which from 'which';
import { emscriptenEnvironment } from '../../scripts/toolchain/emscripten.ts';
import { program } from '../../scripts/toolchain/programs.ts';

const [what] = process.argv.slice(2);
if (what === 'emcc') {
  const { PATH = process.env.PATH, EM_BINARYEN_ROOT = '' } = await emscriptenEnvironment();
  console.log(`${which.sync('emcc', { path: PATH })}\n${EM_BINARYEN_ROOT}`.trim());
} else {
  console.log(await program(what));
}
