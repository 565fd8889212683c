// What a keystroke in a pin costs, on a usual GM screen and on the fullest.
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYSTROKES, timeKeystrokes } from './calculators.mjs';
import { median, mediansOf, newPhone, slowTab, visit } from './phone.mjs';
import { timeSearch } from './reading.mjs';

const DEVICES = { phone: {}, laptop: { viewport: { width: 1280, height: 800 } } };
const VISITS = 3;
/** Longer than the pause after which the screen is copied into the tab's history, and than the copying. */
const COPIED_MS = 2500;

/** The ready Shaman screen. */
const PINS = [
  { kind: 'calculator', ref: 'rarity', values: { spirit: 'hellion', skill: '69' } },
  { kind: 'table', ref: 'shaman/search-results' },
  { kind: 'calculator', ref: 'node', values: {} },
  { kind: 'table', ref: 'shaman/rarity-list' },
  { kind: 'calculator', ref: 'spirit-combat', values: {} },
  { kind: 'table', ref: 'shaman/roll-grades' },
];

const KEPT = {
  at: '2026-03-01T19:30:00.000Z',
  tool: 'dice',
  values: { dice: '2d6', faces: '3,4' },
  title: 'Dice',
  lines: ['Total: 7', 'Dice 2d6 · Faces 3,4'],
  note: 'Sheep owed to the spirit of the river, by the miller',
  deadline: 'Next full moon',
  done: false,
};

const screenOf = (pins, kept) => ({
  format: 'spirit-codex',
  version: 1,
  switches: {},
  pins: Array.from({ length: pins }, (_, at) => ({ id: `p${at}`, ...PINS[at % PINS.length] })),
  named: [],
  kept: Array.from({ length: kept }, (_, at) => ({ id: `k${at}`, ...KEPT })),
  rolls: [],
});

/** Runs in the page. */
async function savedSkill() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('spirit-codex-store'));
  const records = await result(database.transaction('records').objectStore('records').getAll());
  return records.find(({ pin }) => pin === 'p0')?.values.skill;
}

/** `result` is timed as on a calculator's page. `work` adds all up to the next key, the save included, and `copy` the rest. */
async function timeTyping(page) {
  // By now the page has taken the seeded data in, and has made its first copy of it.
  await page.waitForFunction(() => history.state?.copy, null, { timeout: 120_000 });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const busy = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const counted = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return 1000 * counted.reduce((sum, { value }) => sum + value, 0);
  };
  const start = await busy();
  const result = median(await timeKeystrokes(page, 'skill', ['70', '71']));
  const typed = await busy();
  await sleep(COPIED_MS);
  const copied = await busy();
  const skill = await page.evaluate(savedSkill);
  if (skill !== '70') throw new Error(`The last keystroke was not saved: the pin holds ${skill}`);
  return { result, work: (typed - start) / KEYSTROKES, copy: copied - typed };
}

export async function measureScreen(browser, { origin }) {
  const found = [];
  for (const [device, settings] of Object.entries(DEVICES)) {
    const runs = { usual: [], full: [] };
    for (let each = 0; each < VISITS; each++) {
      for (const [size, stored] of Object.entries({ usual: screenOf(6, 0), full: screenOf(60, 2000) })) {
        runs[size].push(await visit(browser, `${origin}/screen/#pin-p0`, timeTyping, { ...settings, stored }));
      }
    }
    found.push({ device, usual: mediansOf(runs.usual), full: mediansOf(runs.full) });
  }
  return found;
}

const CARDS = [
  { kind: 'shaman/spirit', name: 'Marsh ghost', values: 'dice=3d6%2B6&rarity=rare&about=Leads+travellers+astray' },
  { kind: 'anima/spirit', name: 'Old magpie', values: 'tier=greater&about=Trades+in+secrets' },
  { kind: 'druid/spell', name: 'Mist', values: 'level=3&about=Hides+a+field' },
  { kind: 'note', name: 'Sheep owed to the river', note: KEPT.note },
];
const OPENINGS = 9;

/** A phone with the ready Shaman screen and this many cards, whose files are all in the browser's cache. */
async function phoneWithCards(browser, origin, count) {
  const context = await newPhone(browser, { stored: screenOf(6, 0) });
  const page = await context.newPage();
  await page.goto(`${origin}/screen/`);
  await page.locator('.pin').first().waitFor();
  if (count > 0) {
    const cards = Array.from({ length: count }, (_, at) => {
      const card = CARDS[at % CARDS.length];
      return { ...card, id: `c${at}`, name: `${card.name} ${at}` };
    });
    const buffer = Buffer.from(JSON.stringify({ format: 'spirit-codex', version: 3, cards }));
    await page.locator('[type=file]').setInputFiles({ name: 'cards.json', mimeType: 'application/json', buffer });
    await page.getByRole('button', { name: 'Add to mine' }).click();
    await page.getByRole('button', { name: `more of ${count}` }).waitFor();
  }
  await page.close();
  await context.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.pin')?.getBoundingClientRect()) return;
      window.opened = performance.now();
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true }),
  );
  return context;
}

/** For each number of cards: the time until the screen's pins are laid out, and from a rule to the first search result. */
export async function measureCards(browser, { origin }, search, counts) {
  const phones = [];
  for (const count of counts) phones.push({ context: await phoneWithCards(browser, origin, count), samples: [] });
  // The first round only fills the cache.
  for (let round = 0; round <= OPENINGS; round++) {
    for (const { context, samples } of phones) {
      const page = await slowTab(context);
      await page.goto(`${origin}/screen/`);
      const opens = await (await page.waitForFunction(() => window.opened)).jsonValue();
      await page.goto(`${origin}/shaman/fetch/`);
      await sleep(1000);
      const sample = { opens, search: await timeSearch(page, search, 'ghost') };
      if (round > 0) samples.push(sample);
      await page.close();
    }
  }
  await Promise.all(phones.map(({ context }) => context.close()));
  return phones.map(({ samples }) => mediansOf(samples));
}
