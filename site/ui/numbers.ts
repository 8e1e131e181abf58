import { counted } from '../../bindings/teaching/index.ts';

/** The whole numbers from `first` to `last`. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const COMPACT = new Intl.NumberFormat('en', {
  notation: 'compact',
  compactDisplay: 'long',
  maximumSignificantDigits: 2,
});

/** "430 million". */
export const roughly = (value: number): string => COMPACT.format(value);

const TIME_UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A length of time in one unit: "40 ms", "2.5 seconds", "3 hours". */
export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(1, Math.round(ms))} ms`;
  const [noun, length] = TIME_UNITS.find(([, unit]) => ms >= 1.5 * unit) ?? ['second', 1000];
  const amount = ms / length;
  return counted(
    amount < 10 && noun === 'second' ? Number(amount.toFixed(1)) : Math.round(amount),
    noun,
  );
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Digits, which may be in groups as the page itself writes them, or as other countries do. */
export function typedNumber(text: string): number | undefined {
  const typed = text.normalize('NFKC').trim();
  const isWhole = /^(\d+|\d{1,3}([\s,.'’_]\d{3})+)$/.test(typed);
  return isWhole ? Number(typed.replace(/\D/g, '')) : undefined;
}
