// What scripts/tasks/package.ts puts into the bundle, so that users have no file to host.

declare module 'embedded:wasm' {
  /** A character for each byte, whose code is FIRST_CODE more than the byte. */
  const text: string;
  export default text;
  export const FIRST_CODE: number;
}

declare module 'embedded:worker' {
  const source: string;
  export default source;
}
