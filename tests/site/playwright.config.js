import { defineConfig } from '@playwright/test';

const UNWANTED_FEATURES = [
  // Chromium would load these two pages of its own for every test, which is a third of the time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, which keeps input steady and the browser off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

export default defineConfig({
  // That of bindings/ would resolve the package to its source, which runs only once it is built.
  tsconfig: '../../tsconfig.base.json',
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
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // With this flag, Chromium would not limit changes of address as it does for users.
      ignoreDefaultArgs: ['--disable-ipc-flooding-protection'],
      args: [`--disable-features=${UNWANTED_FEATURES}`],
    },
  },
});
