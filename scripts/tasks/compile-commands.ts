import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { outputOf, root, TaskError } from '../shell.ts';
import { emscriptenEnvironment } from '../toolchain/emscripten.ts';
import { tool } from '../toolchain/tools.ts';

interface Entry {
  file: string;
  command: string;
}

const needsEmscripten = ({ file }: Entry): boolean =>
  /^bindings|wasm\.cpp$/.test(relative(root, file));

/** A precompiled header is of use to its own compiler alone, and hides a missing #include. */
const PRECOMPILED = / (?:-Xclang )?-include(?:-pch)? (?:-Xclang )?(?:"[^"]*"|\S+)/g;

function entriesOf(preset: string, flags: string): Entry[] {
  const path = join(root, 'build', preset, 'compile_commands.json');
  const entries: Entry[] = JSON.parse(readFileSync(path, 'utf8'));
  return entries
    .filter(({ file }) => file.endsWith('.cpp'))
    .map((entry) => ({ ...entry, command: `${entry.command.replace(PRECOMPILED, '')} ${flags}` }));
}

/** Apple's compiler knows where the system's headers are. Other builds of clang must be told. */
export function sysrootFlags(): string {
  const sdk = outputOf('xcrun', ['--show-sdk-path']);
  return sdk ? `-isysroot ${JSON.stringify(sdk)}` : '';
}

/** One database for clangd and clang-tidy, with the flags that each compiler would add itself. */
export async function writeCompileCommands(): Promise<void> {
  const wasmFlags = outputOf('em++', ['--cflags'], await emscriptenEnvironment());
  if (!wasmFlags) throw new TaskError('`em++ --cflags` failed.');
  const entries = [
    ...entriesOf('checked', sysrootFlags()).filter((entry) => !needsEmscripten(entry)),
    ...entriesOf('wasm', wasmFlags).filter(needsEmscripten),
  ];
  writeFileSync(join(root, 'build/compile_commands.json'), JSON.stringify(entries, null, 2));
}

/** Gives editors a fixed path to a clangd that is new enough for Emscripten's headers. */
export async function linkClangd(): Promise<void> {
  const link = join(root, 'build/clangd');
  rmSync(link, { force: true });
  symlinkSync(await tool('clangd'), link);
  console.log(`\nclangd now knows every file. If your own is old, point your editor to ${link}`);
}
