// What scripts/tasks/package.ts puts into the bundle, so that users have no file to host.

declare module 'embedded:wasm' {
  /** As bindings/module/core/byte-text.ts writes bytes. */
  const text: string;
  export default text;
}

declare module 'embedded:worker' {
  const source: string;
  export default source;
}
