import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.ts';

/**
 * Mends `npm install --global` from git (npm/cli#8440). npm prepares its temporary clone with a
 * second npm, which inherits --global and so links the clone in where the package belongs. The
 * first then unpacks through the link, deletes the clone, and reports success with nothing there.
 */
export function unlinkTemporaryClone(): void {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name || !root.includes('/_cacache/tmp/git-clone')) return;
  const place = join(prefix, 'lib/node_modules', name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}
