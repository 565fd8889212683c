import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { BuildEnvironmentOptions, Plugin } from 'vite';
import { builtFiles } from './pages';

/**
 * Left alone, the bundler makes a file of every module that two calculators share, and twenty small files compress
 * far worse than four. Earlier groups take their modules first.
 */
const GROUPS = {
  // What every page's script needs, which must not bring the rest with it.
  page: /preload-helper|src.browser.(addresses|importing|styles|search.preload|store.slot)\.ts$/,
  // What sheets, search and dice in the text need too.
  view: /node_modules.preact.|src.(lib.(format|typing|dice.(dice|distribution|rolling))|browser.chance|components.dice.Faces)\.tsx?$/,
  kit: /src.(lib.calculator.(?!inputs.(decimal|text))|components.calculators.(registry|kit.\w+)\.tsx?$)/,
  // What the Throw, the heaviest calculator, shares with the other Druid ones.
  druid: /src.(components.calculators.druid._(?!throw)|lib.druid.(modifiers|parameters)\.ts$)/,
};

const CLIENT_BUILD: BuildEnvironmentOptions = {
  rolldownOptions: {
    output: { codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) } },
  },
  // The registry need not carry every calculator's list of files: each page has its own.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (_, files, { hostId }) => (hostId.includes('/kit.') ? [] : files),
  },
};

const CALCULATOR_SOURCE = /components.calculators.\w+.([a-z-]+)\.ts$/;
const CALCULATOR_FRAME = /<div class="calculator-frame" data-calculator="([a-z-]+)">/;

/**
 * Splits the browser's code, and has each page ask for all of its calculator's files at once.
 * Found by their imports, they would take three more round trips.
 */
export default function bundling(): AstroIntegration {
  const filesOf = new Map<string, string[]>();
  let base = '';

  const plugin: Plugin = {
    name: 'bundling',
    apply: 'build',
    configEnvironment: (name) => (name === 'client' ? { build: CLIENT_BUILD } : undefined),
    // Vite's own helper also waits for stylesheets, which this site loads itself, and would cost every page 0.7 kB.
    transform: {
      filter: { id: /vite.preload-helper/ },
      handler: () => "export { importWithFiles as __vitePreload } from '/src/browser/importing.ts';",
    },
    generateBundle(_, bundle) {
      if (this.environment.name !== 'client') return;
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
      for (const { facadeModuleId, fileName } of chunks) {
        const name = CALCULATOR_SOURCE.exec(facadeModuleId ?? '')?.[1];
        const files = new Set([fileName]);
        for (const file of files) for (const imported of importsOf.get(file) ?? []) files.add(imported);
        if (name) filesOf.set(name, [...files]);
      }
    },
  };

  const preloads = (frame: string, name: string) =>
    frame + (filesOf.get(name) ?? []).map((file) => `<link rel="modulepreload" href="${base}/${file}">`).join('');

  return {
    name: 'bundling',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        base = config.base.replace(/\/$/, '');
        updateConfig({ vite: { plugins: [plugin] } });
      },
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        for (const page of (await builtFiles(folder)).filter((name) => name.endsWith('.html'))) {
          const file = path.join(folder, page);
          await writeFile(file, (await readFile(file, 'utf8')).replace(CALCULATOR_FRAME, preloads));
        }
      },
    },
  };
}
