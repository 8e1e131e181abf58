// The counter that textbooks teach: three bit masks, lowest free bit first, and no symmetry.

export interface TextbookReport {
  fraction: number;
  /** Present once it has finished. */
  count?: number;
}

function countFrom(all: number, columns: number, left: number, right: number): number {
  if (columns === all) return 1;
  let total = 0;
  for (let free = all & ~(columns | left | right); free !== 0; free &= free - 1) {
    const bit = free & -free;
    total += countFrom(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return total;
}

const report = (message: TextbookReport): void => postMessage(message);

// The first two rows are written out, so as to report progress without slowing the rest.
self.onmessage = ({ data: size }: MessageEvent<number>) => {
  let count = 0;
  for (let first = 0; first < size; first++) {
    for (let second = 0; second < size; second++) {
      if (Math.abs(first - second) < 2) continue;
      const [a, b] = [1 << first, 1 << second];
      count += countFrom((1 << size) - 1, a | b, ((a << 1) | b) << 1, ((a >> 1) | b) >> 1);
      report({ fraction: (first * size + second) / size ** 2 });
    }
  }
  report({ fraction: 1, count });
};
