// Bytes as a string literal that gzips as small as the bytes do, which base64 is far from. A byte is
// written as its rank, the commonest first, so that nearly all take one printable character. The
// text begins with the 256 bytes in order of rank.

const BYTE_VALUES = 256;
/** '#': past the double quote, and the '!' of an HTML comment. */
const ZERO = 35;
/** '~' adds this much to the number that the next character ends. */
const CARRY = 91;

const written = (number: number): string =>
  '~'.repeat(number / CARRY) + String.fromCharCode(ZERO + (number % CARRY));

export function bytesToText(bytes: Uint8Array): string {
  const tallies = Array.from({ length: BYTE_VALUES }, (_, byte) => ({ byte, count: 0 }));
  for (const byte of bytes) (tallies[byte] as { count: number }).count++;
  const ranked = tallies.sort((a, b) => b.count - a.count).map(({ byte }) => byte);
  return [...ranked, ...bytes.map((byte) => ranked.indexOf(byte))].map(written).join('');
}

export function textToBytes(text: string): Uint8Array<ArrayBuffer> {
  const numbers = new Uint8Array(text.length);
  let length = 0;
  let number = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    number += digit;
    if (digit === CARRY) continue;
    numbers[length] = length < BYTE_VALUES ? number : (numbers[number] as number);
    length++;
    number = 0;
  }
  return numbers.subarray(BYTE_VALUES, length);
}
