// The same visits to this site, to Starlight and to an empty page.
import { entries, mediansOf, visit } from './phone.mjs';

/** One rule without a calculator from each system. */
export const RULES = [
  '/shaman/fetch/',
  '/binding/attitudes/',
  '/druid/inscape/',
  '/summoning/art-of-summoning/',
  '/anima/other-realms/',
];
export const QUERIES = ['fetch', 'mistletoe', 'ghost', 'fetish', 'debt'];
const ROUNDS = 3;

async function timePaint(page) {
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  return (await entries(page, 'largest-contentful-paint')).at(-1).startTime;
}

/** From the tap on Search until a result shows. The word is typed at once, as soon as there is a field for it. */
export function timeSearch(page, selectors, query) {
  return page.evaluate(
    async ({ open, field, result, word }) => {
      const shown = async (selector) => {
        while (!document.querySelector(selector)?.checkVisibility()) await new Promise(requestAnimationFrame);
        return document.querySelector(selector);
      };
      const started = performance.now();
      document.querySelector(open).click();
      const input = await shown(field);
      input.focus();
      input.value = word;
      input.dispatchEvent(new InputEvent('input', { bubbles: true }));
      await shown(result);
      return performance.now() - started;
    },
    { ...selectors, word: query },
  );
}

/**
 * The sites take turns, so that all meet the same load on the machine. Returns the medians of each.
 * A site of `onePage` shows it in place of every rule.
 */
export async function measureReading(browser, sites) {
  const samples = sites.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, address] of RULES.entries()) {
      for (const [index, { server, search, onePage }] of sites.entries()) {
        server.bytes = 0;
        const sample = await visit(browser, server.origin + (onePage ?? address), async (page) => ({
          bytes: server.bytes,
          paint: await timePaint(page),
          ...(search && { search: await timeSearch(page, search, QUERIES[place]) }),
        }));
        samples[index].push(sample);
      }
    }
  }
  return samples.map(mediansOf);
}
