import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { announce, outputOf, run, TaskError } from '../shell.ts';
import { installed, installOnce } from './cache.ts';

/** The program in the Python wheel of the same name, or undefined if pip cannot supply it. */
export async function fromWheel(name: string, major: string): Promise<string | undefined> {
  const folderName = `${name}-${major}-wheel`;
  let folder = installed(folderName);
  if (!folder && outputOf('python3', ['-m', 'pip', '--version']) === undefined) return undefined;
  try {
    // With --target, pip leaves Python's own packages alone, and so needs no virtual environment.
    const pip = ['-m', 'pip', 'install', '--only-binary=:all:', '--no-user', `${name}==${major}.*`];
    folder ??= await installOnce(folderName, (target) =>
      run('python3', [...pip, '--target', target]),
    );
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    announce(`pip did not supply ${name}: ${error.message}`);
    return undefined;
  }
  // Where a wheel keeps its program in its package, the one in bin/ is a script that cannot find it.
  const places = [
    join(folder, name.replace('-', '_'), 'data/bin', name),
    join(folder, 'bin', name),
  ];
  return places.find((path) => existsSync(path));
}
