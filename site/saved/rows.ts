// A list of records as a table, whose first row names the fields. It takes half the room.

export function toRows<Item>(items: readonly Item[], fields: readonly (keyof Item)[]): unknown[][] {
  const rows = items.map((item) => fields.map((field) => item[field]));
  const trimmed = (row: unknown[]): unknown[] =>
    row.slice(0, row.findLastIndex((value) => value !== undefined) + 1);
  return [[...fields], ...rows.map(trimmed)];
}

/** Gives nothing in place of what is no table, or no row. */
export function fromRows(table: unknown): (Record<string, unknown> | undefined)[] | undefined {
  if (!Array.isArray(table) || !Array.isArray(table[0])) return undefined;
  const fields: unknown[] = table[0];
  return table.slice(1).map((row: unknown) => {
    if (!Array.isArray(row)) return undefined;
    const entries = fields.map((field, column) => [field, row[column] ?? undefined]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  });
}
