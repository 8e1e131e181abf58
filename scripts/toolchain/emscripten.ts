import { join } from 'node:path';
import { announce, type Environment, outputOf, pathWith, root, run, TaskError } from '../shell.ts';
import { installed, installOnce } from './cache.ts';
import { fromCondaForge } from './conda.ts';
import { BINARYEN_VERSION, EMSCRIPTEN_VERSION, isAtLeast, versionOf } from './versions.ts';

const EMSDK_FOLDER = `emsdk-${EMSCRIPTEN_VERSION}`;
const EMSDK_REPOSITORY =
  process.env.NQUEENS_EMSDK_REPOSITORY || 'https://github.com/emscripten-core/emsdk.git';

const emsdkEnvironment = (folder: string): Environment => ({
  PATH: pathWith(join(folder, 'upstream/emscripten')),
  EM_CONFIG: join(folder, '.emscripten'),
});

async function installEmsdk(folder: string): Promise<void> {
  await run('git', [
    'clone',
    '--depth=1',
    '--branch',
    EMSCRIPTEN_VERSION,
    EMSDK_REPOSITORY,
    folder,
  ]);
  for (const action of ['install', 'activate']) {
    await run(join(folder, 'emsdk'), [action, EMSCRIPTEN_VERSION], { cwd: folder });
  }
}

async function findOrInstall(): Promise<Environment> {
  const onPath = versionOf('emcc');
  if (isAtLeast(onPath, EMSCRIPTEN_VERSION)) return {};
  if (onPath) announce(`The emcc on PATH is ${onPath}; ${EMSCRIPTEN_VERSION} or later is needed`);

  const emsdk = installed(EMSDK_FOLDER);
  if (emsdk) return emsdkEnvironment(emsdk);

  const conda = await fromCondaForge([`emscripten=${EMSCRIPTEN_VERSION}`]);
  if (conda) return { PATH: pathWith(join(conda, 'bin')) };

  try {
    return emsdkEnvironment(await installOnce(EMSDK_FOLDER, installEmsdk));
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    announce(error.message);
    throw new TaskError(
      `emcc ${EMSCRIPTEN_VERSION} or later is needed, and PATH has ${onPath ?? 'none'}. With conda, ` +
        'or with git and Python 3 for the emsdk, the set-up fetches it.',
    );
  }
}

async function withBinaryen(): Promise<Environment> {
  const env = await findOrInstall();
  // conda-forge pairs Emscripten with a Binaryen that is too old for it.
  const binaryen = outputOf('em-config', ['BINARYEN_ROOT'], env);
  if (binaryen && isAtLeast(versionOf(join(binaryen, 'bin/wasm-opt'), env), BINARYEN_VERSION)) {
    return env;
  }
  return { ...env, EM_BINARYEN_ROOT: join(root, 'node_modules/binaryen') };
}

let environment: Promise<Environment> | undefined;

/**
 * The variables under which `emcc` works. They are for the WebAssembly build alone: the toolchain
 * brings its own Node and clang, which must not stand in for the user's.
 */
export function emscriptenEnvironment(): Promise<Environment> {
  environment ??= withBinaryen();
  return environment;
}
