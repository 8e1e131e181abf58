// What scripts/tasks/package.ts puts into the bundle, so that users have no file to host.

declare module 'embedded:wasm' {
  /** Hexadecimal, which a server's compression shrinks further than it does base 64. */
  const hex: string;
  export default hex;
}

declare module 'embedded:worker' {
  const source: string;
  export default source;
}
