import { defineConfig } from '@playwright/test';
import { executablePath } from './tests/support/chromium.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    launchOptions: { executablePath },
  },
});
