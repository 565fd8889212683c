// Measures the built site against its targets, and prints a Markdown table. Name parts to run only those.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { executablePath } from '../tests/support/chromium.mjs';
import { measureBuilds } from './builds.mjs';
import { measureKeystrokesAtLimits, measureShift, measureUsualKeystrokes } from './calculators.mjs';
import { characterWith, measureReplay, SYSTEMS } from './journals.mjs';
import { ROUND_TRIP_MS, serveSlowly } from './phone.mjs';
import { measureSheets } from './play.mjs';
import { measureReading } from './reading.mjs';
import { measureCards, measureScreen } from './screen.mjs';
import { buildStarlight } from './starlight.mjs';
import { measureTurning } from './turning.mjs';

const SEARCH = {
  codex: {
    open: '.bar [data-search]',
    field: 'dialog.search input',
    result: 'ol[aria-label=Results] > li',
    link: '.hit h2 a',
  },
  starlight: {
    open: 'button[data-open-modal]',
    field: '.pagefind-ui__search-input',
    result: '.pagefind-ui__result-link',
    link: '.pagefind-ui__result-link',
  },
};

/** Lighthouse's stand-in for slow 4G where only whole requests are delayed, as here. */
const REQUEST_DELAY_MS = ROUND_TRIP_MS * 3.75;

const row = (measure, ours, theirs, target, met) =>
  console.log(`| ${[measure, ours, theirs, target, met ? 'met' : '**missed**'].join(' | ')} |`);
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function compare(measure, ours, other, format, most) {
  const ratio = ours / other;
  const found = `${format(ours)} (${ratio.toFixed(2)} ×)`;
  if (most) row(measure, found, format(other), `at most ${most} ×`, ratio <= most);
  else console.log(`| ${measure} | ${found} | ${format(other)} | none | |`);
}

const browser = await chromium.launch({ executablePath });
const site = await serveSlowly('dist');

let starlightFolder;
const serveStarlight = () => serveSlowly((starlightFolder ??= buildStarlight()));

const PARTS = {
  async reading() {
    const baseline = await serveStarlight();
    const empty = await serveSlowly('bench/empty');
    const measureAt = async (latency) => {
      site.latency = baseline.latency = empty.latency = latency;
      const [ours, theirs, floor] = await measureReading(browser, [
        { server: site, search: SEARCH.codex },
        { server: baseline, search: SEARCH.starlight },
        { server: empty, onePage: '/' },
      ]);
      return { ours, theirs, floor };
    };
    const delayed = await measureAt(REQUEST_DELAY_MS);
    const usual = await measureAt(ROUND_TRIP_MS);
    baseline.close();
    empty.close();

    const compareTimes = (measure, name, other, most) => {
      compare(measure, usual.ours[name], usual[other][name], ms, most);
      compare(`The same, at ${ms(REQUEST_DELAY_MS)} a request`, delayed.ours[name], delayed[other][name], ms, most);
    };
    compare('Bytes for a text rule', usual.ours.bytes, usual.theirs.bytes, kB, 0.35);
    compareTimes('Largest contentful paint', 'paint', 'theirs', 0.6);
    compareTimes('That paint, against an empty page', 'paint', 'floor');
    compareTimes('Opening search to the first result', 'search', 'theirs', 0.6);
  },
  async turning() {
    const baseline = await serveStarlight();
    const codex = { server: site, search: SEARCH.codex, related: '#related-rules + * a' };
    const [theirs, before, during, after] = await measureTurning(browser, [
      { server: baseline, search: SEARCH.starlight, related: 'div:has(> #related-rules) + ul a' },
      ...['none', 'saving', 'saved'].map((offline) => ({ ...codex, offline })),
    ]);
    baseline.close();
    for (const [name, tap] of Object.entries({ related: 'a related rule', result: 'a search result' })) {
      compare(`From a tap on ${tap} to its paint, against Starlight`, before[name], theirs[name], ms, 0.5);
      compare('The same, while the offline copy is being saved', during[name], theirs[name], ms, 0.5);
      row('The same, once it is saved', ms(after[name]), '', 'at most 100 ms', after[name] <= 100);
    }
    compare(
      'The first search result while the offline copy is being saved, against none',
      during.search,
      before.search,
      ms,
      1.1,
    );
    row('A returning reader’s first search result', ms(after.search), '', 'at most 150 ms', after.search <= 150);
  },
  async cards() {
    const [none, many] = await measureCards(browser, site, SEARCH.codex, [0, 500]);
    compare('The screen opens, 500 cards against none', many.opens, none.opens, ms, 1.5);
    compare('The first search result, 500 cards against none', many.search, none.search, ms, 1.5);
  },
  async calculators() {
    const keystrokes = (measure, { typical, value, address }, most, usually) => {
      const found = `${typical ? `median ${ms(typical)}, ` : ''}slowest ${ms(value)} (${address})`;
      const target = `${usually ? `median ${usually} ms, ` : ''}at most ${most} ms`;
      row(measure, found, '', target, value <= most && !(typical > usually));
    };
    const { links, ...usual } = await measureUsualKeystrokes(browser, site);
    keystrokes('Keystroke to result, usual inputs', usual, 16, 8);
    keystrokes('Keystroke to result, at the limits', await measureKeystrokesAtLimits(browser, site), 50);
    const { value, address, loads } = await measureShift(browser, site, links);
    row(
      `Layout shift, worst of ${loads} loads`,
      value > 0 ? `${value.toFixed(4)} (${address})` : '0',
      '',
      'under 0.02',
      value < 0.02,
    );
  },
  async play() {
    const measures = {
      opens: ['A sheet opens', 1.25],
      acts: ['An action shows', 1.25],
      undoes: ['The 50th latest entry is undone', 2],
      merges: ['An evening’s 50 entries merge', 2],
    };
    for (const system of process.env.SYSTEMS?.split(',') ?? SYSTEMS) {
      const characters = [100, 10_000].map((count) => characterWith(system, count));
      const [short, long] = await measureSheets(browser, site, characters);
      for (const [name, [measure, most]] of Object.entries(measures))
        compare(`${measure}, 10,000 entries against 100 (${system})`, long[name], short[name], ms, most);
    }
  },
  replay() {
    for (const system of SYSTEMS) {
      const character = characterWith(system, 19_990, { hoards: true });
      const [short, long] = [2_000, 20_000].map((count) => measureReplay(character, count));
      compare(`Replay, 20,000 entries against 2,000 (${system})`, long, short, ms, 15);
    }
  },
  async screen() {
    for (const { device, usual, full } of await measureScreen(browser, site)) {
      const compareScreens = (measure, name, most) => {
        const ratio = full[name] / usual[name];
        if (most) row(`${measure}, ${device}`, ms(usual[name]), '', `at most ${most} ms`, usual[name] <= most);
        const found = `${ms(full[name])} (${ratio.toFixed(2)} ×)`;
        const title = most ? 'The same' : `${measure}, ${device}`;
        row(`${title}, with 60 pins and 2,000 cards`, found, ms(usual[name]), 'at most 1.5 ×', ratio <= 1.5);
      };
      compareScreens('Keystroke to result in a pin', 'result', 16);
      compareScreens('All script, style and layout for that keystroke', 'work');
      console.log(
        `| The copy for Restore, once typing pauses, ${device} | ${ms(full.copy)} when full | ${ms(usual.copy)} | none | |`,
      );
    }
  },
  async build() {
    const { usual, tenfold } = await measureBuilds();
    const ratio = tenfold.seconds / usual.seconds;
    const found = `${tenfold.seconds.toFixed(0)} s against ${usual.seconds.toFixed(0)} s (${ratio.toFixed(1)} ×), ${tenfold.megabytes.toFixed(0)} MB`;
    row(
      `Build of ${tenfold.pages} pages against ${usual.pages}`,
      found,
      '',
      'at most 10 ×, under 2 GB',
      ratio <= 10 && tenfold.megabytes < 2000,
    );
  },
};

console.log(`Chromium ${browser.version()}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Measure | Spirit Codex | Baseline | Target | |\n| --- | --- | --- | --- | --- |');
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
site.close();
