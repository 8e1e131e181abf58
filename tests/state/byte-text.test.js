import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesToText, textToBytes } from '../../bindings/module/core/byte-text.ts';
import { checkProperty } from '../support/reference.js';

test('any bytes come back from their text, which is safe in an inline script', () => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  checkProperty(
    fc.property(fc.uint8Array({ maxLength: 2000, size: 'max' }), (bytes) => {
      const text = bytesToText(bytes);
      expect(text).toMatch(/^[#-~]+$/);
      expect(textToBytes(text)).toEqual(bytes);
    }),
    50,
    [[everyByte], [new Uint8Array(0)]],
  );
});
