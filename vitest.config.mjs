import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    // The core is pure, so test files can share its modules instead of each loading them again.
    isolate: false,
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
});
