// What build.ts provides.

/** A worker with all that it imports, as the text of a classic script. */
declare module '*?script' {
  const script: string;
  export default script;
}

/** The one-file page has none. */
declare module 'virtual:python-files' {
  const listing: import('./python/download.ts').PythonListing | undefined;
  export default listing;
}

declare const __PYODIDE_INFO__: import('pyodide').Lockfile['info'];
