import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { BuildEnvironmentOptions, Plugin } from 'vite';
import { TARGET } from './floor';
import { addressOf, builtFiles, type BuiltPage } from './pages';

/**
 * By default each module that two entry points share becomes its own chunk, which means many requests and worse
 * compression. Each group takes the matching modules and their imports, unless an earlier group has them.
 */
const GROUPS = {
  page: /preload-helper|Page\.astro\?.*type=script/,
  // What calculators, sheets, search and dice in the text all need.
  view: /node_modules.preact.|src.(lib.(text.(format|typing)|dice.(dice|rolling)\.|share.pasted-query)|browser.(address.links|store.(drafts|copied-records)|play.playing|dice.roll\.)|components.page.fallbacks)/,
  // What a sheet shares with a calculator.
  inputs:
    /src.(lib.calculator.(answer|calculator|charts|describe|lifetimes|link|inputs.(choice|whole|phrase|roll-total))\.ts|components.share.CopyButtons)/,
  calculator: /@astrojs.preact.dist|src.components.calculator.LiveCalculator/,
  dice: /src.components.dice.Faces/,
  faces: /src.lib.calculator.(inputs.(faces|list)|totals)/,
  controls: /extra-controls/,
  fractions: /node_modules.fraction|src.lib.(calculator.inputs.decimal|\w+.exact\.)/,
  odds: /src.lib.dice.(distribution|ways)\.ts/,
  sums: /src.lib.dice.(sum|limits)\.ts/,
  words: /src.lib.(search.words|share.sentence-link)/,
  // The heaviest calculator would be over its budget in seven small files.
  casting: /calculators._throw-inputs/,
  dialog: /src.(components.dialog.open-dialog|lib.share.quote)/,
  // The part of the store that saves a calculator's inputs.
  database: /src.browser.store.records/,
  store: /src.(lib.journal.|browser.store.(journals|undo-offer))/,
  play: /src.(lib.play.(sheet|clashes|journal|wording|inputs|chat)\.ts|browser.play.characters|components.(characters.use-journals|importing.last-sent|sheet.parts|page.Sigil))/,
};

const EARLY_SCRIPT = /calculator\.|^_astro.[\w-]+\.js$/;
const SEARCH_SCRIPT = /^_astro.attach\./;

const CLIENT_BUILD: BuildEnvironmentOptions = {
  target: TARGET,
  rolldownOptions: {
    output: {
      entryFileNames: '_astro/[hash].js',
      codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) },
    },
  },
  // Without this filter, the page script and the calculator registry would list the dependencies of every dynamic
  // import. A calculator's page has its own preload links, and the service worker soon caches the rest. Search keeps its
  // list, which saves two round trips.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (imported, files, { hostId }) =>
      EARLY_SCRIPT.test(hostId) && !SEARCH_SCRIPT.test(imported) ? [] : files,
  },
};

const EXTRA_CONTROLS = 'extra-controls';
const CALCULATOR_SOURCE = /(?:lib.\w+.calculators.|inputs.(?=extra-controls))([a-z-]+)\.ts$/;
const CALCULATOR_FRAME = /<div class="calculator-frame" data-calculator="([a-z-]+)"( data-controls="")?>/g;
const CALCULATOR_PAGE = /^\/tools\/([^/]+)\/$/;
const CALCULATOR_MARK = /data-calculator="([^"]+)"/g;

/**
 * Adds a preload link for each file of the page's calculators. Throws if it cannot, because the page would otherwise
 * just load slowly and nobody would notice. A calculator's own page is recognised by its URL, not by its markup.
 */
export function withPreloads(
  { address, html }: Pick<BuiltPage, 'address' | 'html'>,
  filesOf: ReadonlyMap<string, readonly string[]>,
  base: string,
): string {
  const fault = (name: string, cause: string) =>
    new Error(`${address} would not preload its calculator "${name}": ${cause} in src/build/bundling.ts`);

  const framed = new Set<string>();
  const linked = html.replace(CALCULATOR_FRAME, (frame, name: string, hasControls?: string) => {
    const files = filesOf.get(name);
    if (!files) throw fault(name, 'no script of that name matches CALCULATOR_SOURCE');
    framed.add(name);
    const all = new Set([...files, ...((hasControls && filesOf.get(EXTRA_CONTROLS)) || [])]);
    return frame + [...all].map((file) => `<link rel="modulepreload" href="${base}/${file}">`).join('');
  });

  const expected = [CALCULATOR_PAGE.exec(address), ...html.matchAll(CALCULATOR_MARK)];
  const missed = expected.map((match) => match?.[1]).find((name) => name && !framed.has(name));
  if (missed) throw fault(missed, 'its frame does not match CALCULATOR_FRAME');
  return linked;
}

/**
 * Splits the client code into chunks, and makes each page preload its calculator's files. Discovering them through
 * imports would take three more round trips.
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
        // Most CSS is built with the pages, not in the client build, so its target is set for both.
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
