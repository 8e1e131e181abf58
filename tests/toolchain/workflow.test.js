import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/processes.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const workflow = read('.github/workflows/pages.yml');

test('Pages publishes only after the tests, which have conda-forge', () => {
  const inOrder = [
    'mamba-org/setup-micromamba',
    'run: npm test',
    'run: npm run test:all -- site',
    'actions/upload-pages-artifact',
    'needs: test',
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
