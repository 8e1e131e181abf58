import { expect, test } from 'vitest';
import { runScript } from '../support/processes.js';

test('in a small heap, a long text is read or refused', () => {
  const script = `
    const outcome = (text) => {
      try {
        return queens.parseAll(text)[0].size;
      } catch (error) {
        return error.code;
      }
    };
    const lines = (line) => (line + '\\n').repeat(11e6);
    const column = queens.construct(1e6).join('\\n');
    console.log([column, lines('1'), lines('1 3 0 2'), lines('.Q')].map(outcome).join());`;
  expect(runScript(script, ['--max-old-space-size=300'])).toBe(
    '1000000,too-large,too-large,too-large',
  );
});

// At this length, a pattern that takes quadratic time runs for many minutes.
test('long runs of any one thing do not stall the parser', () => {
  const units = [
    ...' \t\n.Qa1-,[{"|(',
    '1 ',
    '1.',
    'a1',
    '[ ',
    '{ ',
    '{//',
    ', ',
    'x:',
    '=[',
    'q(',
    ') ',
    'true ',
    'q0=1 ',
    'q',
    '[,1] ',
    '1 - ',
    '1\n\n',
    'a: 1 2\n',
    'file ',
    'n ',
    '1/',
    'Queens: a1 ',
    'A\n',
    '\n ',
    '1, ...',
    'a: [',
  ];
  const script = `
    let outcomes = 0;
    for (const unit of ${JSON.stringify(units)}) {
      for (const [before, after] of [['', '!'], ['1 ', ' Q'], ['{a:', '}'], ['0 1\\nx=[', '1']]) {
        try {
          queens.parse(before + unit.repeat(200_000) + after);
        } catch (error) {
          if (error.name !== 'QueensError') throw error;
        }
        outcomes++;
      }
    }
    console.log(outcomes);`;
  expect(runScript(script, [], { timeout: 110_000 })).toBe(String(4 * units.length));
});
