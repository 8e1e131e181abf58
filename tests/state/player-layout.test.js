import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from '../../site/widgets/player/layout.ts';
import { checkProperty } from '../support/reference.js';

const room = fc.record({
  width: fc.integer({ min: 18, max: 120 }),
  height: fc.integer({ min: 12, max: 80 }),
});
const contents = fc.record({
  boardSize: fc.integer({ min: 1, max: 64 }),
  isPair: fc.boolean(),
  hasPanels: fc.boolean(),
  isAsking: fc.constant(false),
});

test('in any room, the boards fit and leave an open panel a place', () => {
  checkProperty(
    fc.property(room, contents, ({ width, height }, shown) => {
      const { shape, board, side } = arrange({ width, height }, shown);
      const across = shown.isPair ? 2 * side : side;
      expect(across).toBeLessThanOrEqual(width);
      expect(board).toBeLessThanOrEqual(height);
      const isBeside = shape === 'beside' || shape === 'under';
      if (shown.hasPanels) expect(isBeside ? width - across : height - board).toBeGreaterThan(5.5);
    }),
    500,
  );
});
