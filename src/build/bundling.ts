import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { BuildEnvironmentOptions, Plugin } from 'vite';
import { TARGET } from './floor';
import { addressOf, builtFiles, type BuiltPage } from './pages';

/**
 * Left alone, the bundler makes a file of every module that two entry points share: 54 requests for the heaviest
 * calculator, which also compress worse. Each group takes the matching modules and all that they import, unless an
 * earlier group has taken them.
 */
const GROUPS = {
  page: /preload-helper|Page\.astro\?.*type=script/,
  // What calculators, sheets, search and dice in the text all need.
  view: /node_modules.preact.|src.(lib.(text.(format|typing)|dice.(dice|rolling)\.)|browser.(address.(links|navigation)|store.(drafts|copied-records)|play.playing|dice.roll\.)|components.page.fallbacks)/,
  // What a sheet shares with a calculator.
  inputs:
    /src.(lib.(\w+.switches|calculator.(answer|calculator|charts|describe|lifetimes|link|inputs.(choice|whole|phrase|roll-total)))\.ts|components.share.CopyButtons)/,
  calculator: /@astrojs.preact.dist|src.components.calculator.LiveCalculator/,
  dice: /src.components.dice.Faces/,
  // With the inputs that use them, so that the page of such a calculator preloads them.
  controls: /extra-controls|src.lib.calculator.(inputs.(faces|list)|totals)/,
  fractions: /node_modules.fraction|src.lib.calculator.inputs.decimal/,
  odds: /src.lib.dice.(distribution|ways)\.ts/,
  sums: /src.lib.dice.(sum|limits)\.ts/,
  notation: /src.lib.(dice.notation|calculator.(summed-dice|inputs.dice-sum))/,
  // The heaviest calculator would be over its budget in seven small files.
  casting: /calculators._throw-inputs/,
  dialog: /src.(components.dialog.open-dialog|lib.share.quote)/,
  // Enough to save what is typed into a calculator.
  database: /src.browser.store.records/,
  store: /src.(lib.journal.|browser.store.(journals|undo-offer))/,
  play: /src.(lib.play.(sheet|clashes|journal|wording|inputs|chat)\.ts|browser.play.characters|components.(characters.use-heads|importing.last-sent|sheet.parts|page.Sigil))/,
};

const CLIENT_BUILD: BuildEnvironmentOptions = {
  target: TARGET,
  rolldownOptions: {
    output: {
      entryFileNames: '_astro/[hash].js',
      codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) },
    },
  },
  // Every page's script and the registry would carry a list of files for all that they can load. A calculator's page
  // has its own list, and the rest is soon in the offline copy.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (_, files, { hostId }) => (/calculator\.|^_astro.[\w-]+\.js$/.test(hostId) ? [] : files),
  },
};

const CALCULATOR_SOURCE = /lib.\w+.calculators.([a-z-]+)\.ts$/;
const CALCULATOR_FRAME = /<div class="calculator-frame" data-calculator="([a-z-]+)">/g;
const CALCULATOR_PAGE = /^\/tools\/([^/]+)\/$/;
const CALCULATOR_MARK = /data-calculator="([^"]+)"/g;

/**
 * The page, with a link to each of its calculator's files. A page without them would still work, only slowly, so this throws.
 * A calculator's own page is known by its permanent address, which no change of markup can hide.
 */
export function withPreloads(
  { address, html }: Pick<BuiltPage, 'address' | 'html'>,
  filesOf: ReadonlyMap<string, readonly string[]>,
  base: string,
): string {
  const fault = (name: string, cause: string) =>
    new Error(`${address} would not preload its calculator "${name}": ${cause} in src/build/bundling.ts`);

  const framed = new Set<string>();
  const linked = html.replace(CALCULATOR_FRAME, (frame, name: string) => {
    const files = filesOf.get(name);
    if (!files) throw fault(name, 'no script of that name matches CALCULATOR_SOURCE');
    framed.add(name);
    return frame + files.map((file) => `<link rel="modulepreload" href="${base}/${file}">`).join('');
  });

  const expected = [CALCULATOR_PAGE.exec(address), ...html.matchAll(CALCULATOR_MARK)];
  const missed = expected.map((match) => match?.[1]).find((name) => name && !framed.has(name));
  if (missed) throw fault(missed, 'its frame does not match CALCULATOR_FRAME');
  return linked;
}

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
    generateBundle(_, bundle) {
      if (this.environment.name !== 'client') return;
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
      for (const { moduleIds, fileName } of chunks) {
        const files = new Set([fileName]);
        for (const file of files) for (const imported of importsOf.get(file) ?? []) files.add(imported);
        for (const name of moduleIds.flatMap((id) => CALCULATOR_SOURCE.exec(id)?.[1] ?? []))
          filesOf.set(name, [...files]);
      }
    },
  };

  return {
    name: 'bundling',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        base = config.base.replace(/\/$/, '');
        // Most styles are built with the pages, not with the scripts, so their target is set for both.
        updateConfig({ vite: { plugins: [plugin], build: { cssTarget: TARGET } } });
      },
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        for (const page of (await builtFiles(folder)).filter((name) => name.endsWith('.html'))) {
          const file = path.join(folder, page);
          const html = await readFile(file, 'utf8');
          await writeFile(file, withPreloads({ address: addressOf(page), html }, filesOf, base));
        }
      },
    },
  };
}
