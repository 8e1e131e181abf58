import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // The built package is loaded by Node itself, as it is for its users.
    server: { deps: { external: [/\/dist\//] } },
  },
});
