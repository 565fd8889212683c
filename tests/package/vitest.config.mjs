import { defineConfig } from 'vitest/config';

// Each way of installing builds the whole site.
export default defineConfig({
  test: { include: ['tests/package/*.test.ts'], testTimeout: 60_000, hookTimeout: 900_000 },
});
