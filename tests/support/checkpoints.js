/** A classic checkpoint with the checksum that docs/formats.md defines. */
export function signed(checkpoint) {
  const { size, queens, blocked, unique, shard, method, done, sum } = checkpoint;
  const text = JSON.stringify([size, queens, blocked, unique, shard, method, done, sum]);
  const hash = Buffer.from(text).reduce(
    (sofar, byte) => Math.imul(sofar ^ byte, 16777619),
    2166136261,
  );
  return { ...checkpoint, checksum: (hash >>> 0).toString(16).padStart(8, '0') };
}
