import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/processes.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const workflow = read('.github/workflows/release.yml');

test('a release publishes the package and then the site, only after the tests', () => {
  const inOrder = [
    'mamba-org/setup-micromamba',
    'run: npm test',
    'run: npm run test:all -- site',
    'run: npm run test:all -- package',
    'run: npm pack',
    'actions/upload-pages-artifact',
    'needs: test',
    '--provenance',
    'needs: package',
    'actions/deploy-pages',
  ];
  expect(workflow.match(new RegExp(inOrder.join('|'), 'g'))).toEqual(inOrder);
});

test('the workflow and CI name only tasks that exist', () => {
  const named = (workflow + read('.ci/run')).match(/(?<=npm run )\S+/g);
  expect(Object.keys(JSON.parse(read('package.json')).scripts)).toEqual(
    expect.arrayContaining(named),
  );
});

test('the changelog opens with the version of the package', () => {
  const [, newest] = read('CHANGELOG.md').match(/^## (\d.*)/m);
  expect(newest).toBe(JSON.parse(read('package.json')).version);
});
