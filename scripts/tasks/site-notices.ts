import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { root } from '../shell.ts';
import {
  NOTICES_FILE,
  type Notice,
  noticesText,
  packageNotices,
  runtimeNotices,
} from './notices.ts';
import { pythonNotices } from './python-notices.ts';

/** Vite adds a little code of its own. After its licence, the file goes on to those of its tools. */
const viteNotice = (): Notice => [
  'Vite',
  readFileSync(join(root, 'node_modules/vite/LICENSE.md'), 'utf8').split(/^# .*/m)[1] ?? '',
];

/** Writes the notices for all that a build of the site holds: beside it, or into the one file. */
export function siteNotices({ isOneFile }: { isOneFile: boolean }): Plugin[] {
  const files = new Set(isOneFile ? [] : ['dist/element.js']);
  const collector = (): Plugin => ({
    name: 'collect-sources',
    apply: 'build',
    // A module that was bundled by other means lists its own inputs.
    moduleParsed({ id, meta }) {
      for (const file of [id, ...(meta.inputs ?? [])]) files.add(file);
    },
  });
  async function text(): Promise<string> {
    const own: Notice = ['nqueens-wasm', readFileSync(join(root, 'LICENSE'), 'utf8')];
    const python: Notice[] = isOneFile
      ? []
      : [['Python', 'Its notices are in python/LICENSES.txt.']];
    return noticesText([
      own,
      ...python,
      ...(await runtimeNotices()),
      ...packageNotices(files),
      viteNotice(),
    ]);
  }
  const intoPage: Partial<Plugin> = {
    transformIndexHtml: async () => [
      {
        tag: 'template',
        attrs: { id: 'licences' },
        children: (await text()).replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
        injectTo: 'body',
      },
    ],
  };
  const beside: Partial<Plugin> = {
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: await text() });
      this.emitFile({
        type: 'asset',
        fileName: 'python/LICENSES.txt',
        source: await pythonNotices(),
      });
    },
  };
  const config = (): UserConfig => ({ worker: { plugins: () => [collector()] } });
  return [
    collector(),
    { name: 'notices', apply: 'build', config, ...(isOneFile ? intoPage : beside) },
  ];
}
