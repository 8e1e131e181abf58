import { join } from 'node:path';
import which from 'which';
import { announce, run, TaskError } from '../shell.ts';
import { cacheFolder, installed, installOnce } from './cache.ts';

const MANAGERS = ['micromamba', 'mamba', 'conda'];

const condaFolderName = (packages: string[]): string => packages.join('+').replaceAll('=', '-');

/** An environment that holds these conda-forge packages, or undefined if none can be made. */
export async function fromCondaForge(packages: string[]): Promise<string | undefined> {
  const name = condaFolderName(packages);
  const ready = installed(name);
  if (ready) return ready;

  const manager = MANAGERS.find((candidate) => which.sync(candidate, { nothrow: true }));
  if (!manager) return undefined;
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const env = { CONDA_PKGS_DIRS: join(cacheFolder, 'conda-packages') };
  try {
    return await installOnce(name, (folder) =>
      run(manager, ['create', '--yes', '--prefix', folder, ...channel, ...packages], { env }),
    );
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    announce(`conda-forge did not supply ${packages.join(' ')}: ${error.message}`);
    return undefined;
  }
}
