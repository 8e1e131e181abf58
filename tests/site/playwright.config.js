import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../build/playwright',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'site', testMatch: '*.spec.js' },
    { name: 'soak', testMatch: '*.soak.js', timeout: 1_200_000 },
  ],
  use: {
    // Installing it for every test would be slow. offline.spec.js allows it.
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
