// From a tap on a related rule or a search result until the next page paints: before, during and after the offline copy.
import { setTimeout as sleep } from 'node:timers/promises';
import { mediansOf, newPhone, slowTab } from './phone.mjs';
import { QUERIES, RULES, timeSearch } from './reading.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** How long the reader spends on a page before the next tap, and on the results of a search. */
const READING_MS = 5000;
const CHOOSING_MS = 1500;

async function timeTap(page, link) {
  await page.evaluate(() =>
    addEventListener('click', ({ timeStamp }) => (sessionStorage.tapped = performance.timeOrigin + timeStamp), true),
  );
  await Promise.all([page.waitForEvent('load'), link.tap()]);
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  return page.evaluate(
    () =>
      performance.timeOrigin +
      performance.getEntriesByName('first-contentful-paint')[0].startTime -
      sessionStorage.tapped,
  );
}

async function read(context, url) {
  const page = await slowTab(context);
  await page.goto(url);
  await sleep(READING_MS);
  return page;
}

const TRIPS = [
  async (page, { related }) => ({ related: await timeTap(page, page.locator(related).first()) }),
  async (page, { search }, query) => {
    const searched = await timeSearch(page, search, query);
    await sleep(CHOOSING_MS);
    // A result on the page that is open would load nothing.
    const links = page.locator(`${search.link}:not([href^="${new URL(page.url()).pathname}"])`);
    return { search: searched, result: await timeTap(page, links.first()) };
  },
];

async function savedPhone(browser, { origin }) {
  const context = await newPhone(browser, { savesOffline: true });
  const page = await context.newPage();
  await page.goto(`${origin}/about/`);
  await page.getByText('✓ Saved').waitFor({ timeout: 300_000 });
  await page.close();
  return context;
}

/** Each reader is a site and the state of its `offline` copy: none, saving or saved. They take turns. */
export async function measureTurning(browser, readers) {
  const samples = readers.map(() => []);
  const saved = await Promise.all(
    readers.map(({ server, offline }) => offline === 'saved' && savedPhone(browser, server)),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, address] of RULES.entries()) {
      for (const [index, reader] of readers.entries()) {
        const sample = {};
        for (const trip of TRIPS) {
          const context = saved[index] || (await newPhone(browser, { savesOffline: reader.offline === 'saving' }));
          const page = await read(context, reader.server.origin + address);
          Object.assign(sample, await trip(page, reader, QUERIES[place]));
          await (saved[index] ? page : context).close();
        }
        samples[index].push(sample);
      }
    }
  }
  await Promise.all(saved.map((context) => context && context.close()));
  return samples.map(mediansOf);
}
