import { load, QueensError } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { boardRead, Importer } from '../../site/importing/importer.ts';
import { regionsFrom } from '../support/rules.js';

const engine = await load();
const LETTERS = 'AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC';
const regions = regionsFrom(LETTERS);

function importing() {
  const boards = [];
  const importer = new Importer(engine, (read) => boards.push(boardRead(engine, read)));
  return { importer, boards };
}

test.each([LETTERS.replaceAll(' ', '\n'), 'https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou'])(
  'a region board is read from %j',
  async (text) => {
    const { importer, boards } = importing();
    await importer.take(text);
    expect(boards).toMatchObject([{ size: 6, regions }]);
    expect(importer.text.value).toBe(text);
  },
);

test.each([
  ['1, 3, 2, 2', 'Counted from', { base: 1 }, { size: 4 }],
  [
    regions.map((row) => row.join(' ')).join('\n'),
    'Kind of board',
    { rules: 'regions' },
    { regions },
  ],
])('an unclear text names the choice that settles it: %j', async (text, label, choice, board) => {
  const { importer, boards } = importing();
  await importer.take(text);
  expect(importer.state.value.message).toContain(`choose under “${label}”`);
  expect(boards).toEqual([]);
  await importer.settle(choice);
  expect(boards).toMatchObject([board]);
  await importer.take('b4 d5');
  expect(importer.options.value).toEqual({});
});

test('each of several boards can be chosen', async () => {
  const { importer, boards } = importing();
  await importer.take('2413\n3142');
  await importer.choose(1);
  expect(importer.state.value).toMatchObject({ phase: 'read', index: 1, count: 2 });
  expect(boards).toEqual(['2413', '3142'].map((text) => engine.boardOf(engine.parse(text))));
});

test('a long text stays out of the box, and gives way to the next one', async () => {
  const { importer, boards } = importing();
  const text = engine.construct(30_000).join(' ');
  await importer.take(text);
  expect(importer.text.value).toBe('');
  await Promise.all([importer.take(text), importer.take('b4 d5')]);
  expect(boards.map(({ size }) => size)).toEqual([30_000, 8]);
});

test('whoever takes the board may refuse it', async () => {
  const importer = new Importer(engine, () => {
    throw new QueensError('too-large', 'Not that one.');
  });
  await importer.take('b4');
  expect(importer.state.value).toEqual({ phase: 'refused', message: 'Not that one.' });
});

test('a picture that is too large is refused before it is decoded, and the text is kept', async () => {
  const { importer } = importing();
  await importer.take('b4');
  const header = Buffer.from('89504e470d0a1a0a0000000d494844520000ea600000ea60', 'hex');
  await importer.take(new File([header], 'wide.png'));
  expect(importer.state.value.message).toMatch(/^wide.png is 60,000 by 60,000 .* 50 megapixels/);
  expect(importer.text.value).toBe('b4');
});

test.each([
  ['a program', Buffer.from('7f454c4602010100', 'hex')],
  ['an archive with no zero byte', Buffer.from('1f8b0808a1b2c3d4', 'hex')],
  ['a document', Buffer.from('%PDF-1.7\nstream\nx\x9c\x15\x03\xc1', 'latin1')],
])('%s is refused, and none of its bytes reach the text box', async (_, bytes) => {
  const { importer, boards } = importing();
  await importer.take('b4');
  await importer.take(new File([bytes], 'board.txt', { type: 'text/plain' }));
  expect(importer.state.value.message).toBe('board.txt is neither text nor a picture.');
  expect([importer.text.value, boards.length]).toEqual(['b4', 1]);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16, little end first', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16, big end first', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file in %s is read, short or long', async (_, encoded) => {
  const { importer, boards } = importing();
  for (const size of [8, 30_000]) {
    const text = `${engine.construct(size).join(' ')}\r\n`;
    await importer.take(new File([encoded(text)], 'queens.txt'));
    expect(engine.solutionOf(boards.at(-1))).toEqual(engine.construct(size));
    expect(importer.text.value).toBe(size === 8 ? text : '');
  }
});

test('a file of text past the limit is refused unread', async () => {
  const { importer } = importing();
  const megabyte = new Blob(['1 '.repeat(2 ** 19)]);
  await importer.take(new File([...Array(128).fill(megabyte), '1'], 'long.txt'));
  expect(importer.state.value.message).toBe('long.txt has more than 128 MB of text.');
});
