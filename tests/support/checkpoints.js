/** A checkpoint with the checksum that docs/formats.md defines. */
export function signed(checkpoint) {
  const { size, queens, blocked, rules, regions, unique, shard, method, done, sum } = checkpoint;
  const values = [size, queens, blocked, rules, regions, unique, shard, method, done, sum];
  const text = JSON.stringify(values.filter((value) => value !== undefined));
  const hash = Buffer.from(text).reduce(
    (sofar, byte) => Math.imul(sofar ^ byte, 16777619),
    2166136261,
  );
  return { ...checkpoint, checksum: (hash >>> 0).toString(16).padStart(8, '0') };
}
