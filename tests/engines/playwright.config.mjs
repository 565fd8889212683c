import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. Their browsers are the system's own, driven over WebDriver.
export default defineConfig({
  outputDir: '../../test-results/engines',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 150_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: ['webkit', 'firefox'].map((engine) => ({ name: engine, use: { engine } })),
});
