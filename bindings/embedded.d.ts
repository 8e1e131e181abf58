// What scripts/tasks/package.ts puts into the bundle, so that users have no file to host.

declare module 'embedded:wasm' {
  const base64: string;
  export default base64;
}

declare module 'embedded:worker' {
  const source: string;
  export default source;
}
