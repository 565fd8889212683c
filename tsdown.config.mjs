import { defineConfig } from 'tsdown';

// The package's two entries. Unlike the build tools, both run on Node 20.
export default defineConfig({
  entry: { index: 'src/lib/index.ts', cli: 'src/cli/main.ts' },
  outDir: 'dist-package',
  target: 'node20',
  fixedExtension: false,
  dts: true,
  inputOptions: { checks: { pluginTimings: false } },
});
