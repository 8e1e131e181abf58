import { load } from 'nqueens-wasm';
import { afterEach, expect, test, vi } from 'vitest';
import { fixture } from '../support/reference.js';

const engine = await load();
afterEach(() => vi.unstubAllGlobals());

/** The site's modules, as a page that finds these counts stored would have them. */
async function opened(text) {
  const stored = new Map(text && [['nqueens:counts', text]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('navigator', {});
  vi.resetModules();
  return {
    stored,
    ...(await import('../../site/saved/backup.ts')),
    ...(await import('../../site/saved/stores.ts')),
    ...(await import('../../site/counts/records.ts')),
    ...(await import('../../site/counts/known.ts')),
    ...(await import('../../site/lab/count/counter.ts')),
    ...(await import('../../site/lab/count/choice.ts')),
    ...(await import('../../site/lab/count/tasks.ts')),
    ...(await import('../../site/shell/params.ts')),
    ...(await import('../../site/ui/notify.ts')),
  };
}

async function counted({ Counter }, task) {
  const counter = new Counter(engine);
  counter.start(task);
  await expect.poll(() => counter.state.value.phase, { timeout: 60_000 }).not.toBe('counting');
  return counter.state.value;
}

const task = (size, rules) => ({ board: { size, rules }, unique: false });

test('saved counts of format 1 open, and resume to the right answer', async () => {
  const site = await opened(JSON.stringify(fixture('counts-v1.json')));
  expect(site.knownCount(engine, task(19))).toEqual({ value: 4_968_057_848n, isComputed: true });
  expect(site.pausedCount(task(16)).fraction).toBe(0.45);
  expect(await counted(site, task(16))).toMatchObject({ count: 14_772_512n });
  expect(JSON.parse(site.stored.get('nqueens:counts'))).toEqual({
    version: 1,
    computed: { 'total 16': '14772512', 'total 19': '4968057848' },
    paused: [],
  });
});

test('an export carries the counts, and their checkpoints resume elsewhere', async () => {
  const first = await opened(JSON.stringify(fixture('counts-v1.json')));
  const file = new File([first.exported(first.stores)], 'mine.json');
  const site = await opened();
  site.savePaused({ ...task(16), checkpoint: {}, fraction: 0.1, ms: 1 });
  expect(await site.imported(engine, site.stores, file)).toBe(
    'Added 1 count and 1 checkpoint from mine.json.',
  );
  expect(await site.imported(engine, site.stores, file)).toBe('There is nothing new in mine.json.');
  const later = await opened(site.stored.get('nqueens:counts'));
  expect(later.computedCount(task(19))).toBe(4_968_057_848n);
  expect(later.pausedCount(task(16)).fraction).toBe(0.45);
  expect(await counted(later, task(16))).toMatchObject({ count: 14_772_512n });
});

test('counts are kept apart by rule set, and only classic ones are published', async () => {
  const site = await opened(JSON.stringify(fixture('counts-v1.json')));
  expect(site.knownCount(engine, task(19, 'torus'))).toBeUndefined();
  expect(site.pausedCount(task(16, 'superqueens'))).toBeUndefined();
  for (const rules of ['torus', 'superqueens']) await counted(site, task(11, rules));
  const text = site.stored.get('nqueens:counts');
  expect(JSON.parse(text).computed).toMatchObject({
    'total 11 rules=torus': '88',
    'total 11 rules=superqueens': '44',
  });

  const again = await opened(text);
  const known = ['classic', 'torus', 'superqueens'].map((rules) =>
    again.knownCount(engine, task(11, rules)),
  );
  expect(known).toEqual([
    { value: 2680n, isComputed: false },
    { value: 88n, isComputed: true },
    { value: 44n, isComputed: true },
  ]);
  expect(again.agreement(engine, task(11, 'torus'), 88n)).toBe('');
  expect(again.agreement(engine, task(11), 2680n)).toContain('agrees');
  expect(again.nameOf(task(11, 'torus'))).toBe('11 × 11, torus');
});

test('a paused count keeps its rules', async () => {
  const site = await opened();
  const paused = { ...task(19, 'torus'), checkpoint: {}, fraction: 0.5, ms: 1 };
  site.savePaused(paused);
  const again = await opened(site.stored.get('nqueens:counts'));
  expect([again.pausedCount(paused), again.pausedCount(task(19))]).toEqual([paused, undefined]);
});

const pausedOn = (board) =>
  JSON.stringify({ version: 1, computed: {}, paused: [{ board, fraction: 0, ms: 0 }] });

test.each([
  '{"version":2}',
  '{"version":1,"computed":{"total 8":"x"},"paused":[]}',
  pausedOn(null),
  pausedOn({ size: 8, queens: [null] }),
  pausedOn({ size: 8, rules: 'hexagonal' }),
])('saved counts that cannot be read are kept aside: %s', async (text) => {
  const site = await opened(text);
  expect(site.notices.value[0].text).toContain('kept aside');
  await counted(site, task(8));
  expect(site.computedCount(task(8))).toBe(92n);
  expect([...site.stored.values()]).toContain(text);
});

test.each([
  ['size=17&kind=unique', { size: 17, rules: 'classic', kind: 'unique' }, 0],
  ['size=13&rules=torus', { size: 13, rules: 'torus', kind: 'all' }, 0],
  ['size=13&rules=torus&kind=unique', { size: 13, rules: 'torus', kind: 'all' }, 1],
])('the address %s is read', async (query, choice, complaints) => {
  const site = await opened();
  const read = (params) => site.readChoice(new site.ParamReader(new URLSearchParams(params)));
  expect(read(query)).toEqual(choice);
  expect(site.notices.value).toHaveLength(complaints);
  expect(read(JSON.parse(JSON.stringify(site.choiceParams(choice))))).toEqual(choice);
});
