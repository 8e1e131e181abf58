/** The letters of a column: a to z, then aa, ab and so on. */
export function fileName(col: number): string {
  let name = '';
  for (let rest = col + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    name = String.fromCharCode(97 + ((rest - 1) % 26)) + name;
  }
  return name;
}

/** The size that squares alone stand for. `reach` is their highest file or rank, counted from 1. */
export function impliedSize(queenCount: number, reach: number): number {
  return queenCount === reach ? reach : Math.max(reach, 8);
}
