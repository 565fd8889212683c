// Measures the built site against its targets, and prints a Markdown table. Name parts to run only those.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { executablePath } from '../tests/support/chromium.mjs';
import { measureBuilds } from './builds.mjs';
import { measureKeystrokesAtLimits, measureShift, measureUsualKeystrokes } from './calculators.mjs';
import { ROUND_TRIP_MS, serveSlowly } from './phone.mjs';
import { measureReading } from './reading.mjs';
import { buildStarlight } from './starlight.mjs';

const SEARCH = {
  codex: { open: '.bar [data-search]', field: 'dialog.search input', result: 'ol[aria-label=Results] > li' },
  starlight: {
    open: 'button[data-open-modal]',
    field: '.pagefind-ui__search-input',
    result: '.pagefind-ui__result-link',
  },
};

/** Lighthouse's stand-in for slow 4G where only whole requests are delayed, as here. */
const REQUEST_DELAY_MS = ROUND_TRIP_MS * 3.75;

const row = (measure, ours, theirs, target, met) =>
  console.log(`| ${[measure, ours, theirs, target, met ? 'met' : '**missed**'].join(' | ')} |`);
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const browser = await chromium.launch({ executablePath });
const site = await serveSlowly('dist');

const PARTS = {
  async reading() {
    const baseline = await serveSlowly(buildStarlight());
    const compareAt = async (latency) => {
      site.latency = baseline.latency = latency;
      const [ours, theirs] = await measureReading(browser, [
        { server: site, search: SEARCH.codex },
        { server: baseline, search: SEARCH.starlight },
      ]);
      return (measure, name, format, most) => {
        const ratio = ours[name] / theirs[name];
        const found = `${format(ours[name])} (${ratio.toFixed(2)} ×)`;
        row(measure, found, format(theirs[name]), `at most ${most} ×`, ratio <= most);
      };
    };
    const compareDelayed = await compareAt(REQUEST_DELAY_MS);
    const compare = await compareAt(ROUND_TRIP_MS);
    baseline.close();
    compare('Bytes for a text rule', 'bytes', kB, 0.35);
    compare('Largest contentful paint', 'paint', ms, 0.6);
    compareDelayed(`The same, at ${ms(REQUEST_DELAY_MS)} a request`, 'paint', ms, 0.6);
    compare('Opening search to the first result', 'search', ms, 1);
    compareDelayed(`The same, at ${ms(REQUEST_DELAY_MS)} a request`, 'search', ms, 1);
  },
  async calculators() {
    const keystrokes = (measure, { typical, value, address }, most) => {
      const found = `${typical ? `median ${ms(typical)}, ` : ''}slowest ${ms(value)} (${address})`;
      row(measure, found, '', `${most} ms`, value <= most);
    };
    const { links, ...usual } = await measureUsualKeystrokes(browser, site);
    keystrokes('Keystroke to result, usual inputs', usual, 16);
    keystrokes('The same, CPU not slowed', await measureUsualKeystrokes(browser, site, { slowdown: 1 }), 16);
    keystrokes('Keystroke to result, at the limits', await measureKeystrokesAtLimits(browser, site), 100);
    const { value, address, loads } = await measureShift(browser, site, links);
    row(
      `Layout shift, worst of ${loads} loads`,
      value > 0 ? `${value.toFixed(4)} (${address})` : '0',
      '',
      'under 0.02',
      value < 0.02,
    );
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
console.log('| Measure | Spirit Codex | Starlight | Target | |\n| --- | --- | --- | --- | --- |');
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
site.close();
