// Sets up one tool, and prints where it is.
import which from 'which';
import { sysrootFlags } from '../../scripts/tasks/compile-commands.ts';
import { emscriptenEnvironment } from '../../scripts/toolchain/emscripten.ts';
import { tool } from '../../scripts/toolchain/tools.ts';

const [what] = process.argv.slice(2);
if (what === 'emcc') {
  const { PATH = process.env.PATH, EM_BINARYEN_ROOT = '' } = await emscriptenEnvironment();
  console.log(`${which.sync('emcc', { path: PATH })}\n${EM_BINARYEN_ROOT}`.trim());
} else {
  console.log(what === 'sysroot' ? sysrootFlags() : await tool(what));
}
