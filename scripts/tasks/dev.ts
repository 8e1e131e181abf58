import { join, relative } from 'node:path';
import type { ViteDevServer } from 'vite';
import { announce, root } from '../shell.ts';
import { buildWasm, configureNative } from './cmake.ts';
import { writeCompileCommands } from './compile-commands.ts';
import { buildModule, completePackage } from './package.ts';
import { developSite } from './site.ts';

const SOURCES = ['cpp', 'bindings', 'CMakeLists.txt'];
const CORE_SOURCE = /\.[ch]pp$|CMakeLists\.txt$/;

/** A save or a change of branch comes as a burst of events. */
const SETTLE_MS = 100;

async function rebuild(server: ViteDevServer, withCore: boolean): Promise<boolean> {
  try {
    if (withCore) await buildWasm();
    await buildModule();
    await completePackage();
    server.environments.client.moduleGraph.invalidateAll();
    server.ws.send({ type: 'full-reload' });
    announce('Rebuilt');
    if (withCore) await configureNative('checked').then(writeCompileCommands);
    return true;
  } catch (error) {
    const message = `${(error as Error).message}\nMend it and save. The terminal has the details.`;
    announce(message);
    server.ws.send({ type: 'error', err: { message, stack: '' } });
    return false;
  }
}

/** Vite follows the site's own files. This adds the package that the site imports. */
export async function develop(): Promise<void> {
  const server = await developSite();
  let isCoreStale = false;
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();

  async function catchUp(): Promise<void> {
    const withCore = isCoreStale;
    isCoreStale = false;
    if (!(await rebuild(server, withCore))) isCoreStale ||= withCore;
  }

  server.watcher.add(SOURCES.map((path) => join(root, path))).on('all', (_event, changed) => {
    const path = relative(root, changed);
    const isSource = SOURCES.some((source) => path.startsWith(source));
    if (!isSource || !(CORE_SOURCE.test(path) || path.endsWith('.ts'))) return;
    isCoreStale ||= CORE_SOURCE.test(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(catchUp);
    }, SETTLE_MS);
  });
}
