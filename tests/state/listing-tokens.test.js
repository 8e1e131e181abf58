import { expect, test } from 'vitest';
import { tokensOf } from '../../site/listings/tokens.ts';

test.for([
  ['Python', `if row[0] == "#": print('not in') # it's full`, ['if', "# it's full"]],
  ['Python', 'return n // 2', ['return']],
  ['JavaScript', 'let a = "\\"//" + `for`; // "if"', ['let', '// "if"']],
])('only keywords and comments outside strings are coloured: %s %s', ([language, line, marked]) => {
  const tokens = tokensOf(line, language);
  expect(tokens.map(({ text }) => text).join('')).toBe(line);
  expect(tokens.filter(({ kind }) => kind).map(({ text }) => text)).toEqual(marked);
});
