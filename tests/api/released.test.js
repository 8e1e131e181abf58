import { join } from 'node:path';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { root } from '../support/processes.js';
import { fixture } from '../support/reference.js';
import { digestOf, SUBJECTS } from '../support/released.js';

const queens = await load();
const recorded = fixture('answers-v1.json');

test.each(Object.keys(SUBJECTS))('as in 1.0.0: %s', (subject) => {
  expect(digestOf(SUBJECTS[subject](queens, join(root, 'dist')))).toBe(recorded[subject]);
});
