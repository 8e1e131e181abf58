import { type Environment, outputOf } from '../shell.ts';

export const EMSCRIPTEN_VERSION = '4.0.9';

/** The oldest Binaryen that knows every option this Emscripten passes at -O3. */
export const BINARYEN_VERSION = '123';

/** The first version number in what `command --version` prints. */
export function versionOf(command: string, env?: Environment): string | undefined {
  return outputOf(command, ['--version'], env)?.match(/(?<![\w.-])\d+(\.\d+)*/)?.[0];
}

export function isAtLeast(version: string | undefined, minimum: string): boolean {
  return version !== undefined && version.localeCompare(minimum, 'en', { numeric: true }) >= 0;
}
