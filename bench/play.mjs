// How fast a sheet opens, acts, undoes and merges, with a short journal and a long one.
import { gzipSync } from 'node:zlib';
import { playedUntil } from './journals.mjs';
import { median, visit } from './phone.mjs';

const VISITS = 3;
/** In each visit. One more comes first, to fetch and compile the code. */
const REPEATS = 3;
const EVENING = 50;
/** Longer than a double tap, and than the address takes to follow a change. */
const PAUSE_MS = 900;

const fileOf = (character) => JSON.stringify({ format: 'spirit-codex', version: 3, characters: [character] });

/** The link of a chat message that holds these entries of a journal. */
function linkOf({ entries, ...character }, start, end) {
  const follows = { ids: [entries[start - 1].id], count: start };
  const file = fileOf({ ...character, entries: entries.slice(start, end), follows });
  return `/play/#character=${gzipSync(file).toString('base64url')}z`;
}

/** From a tap, or a paste of `text`, until `changed` has changed and is laid out again. */
async function time(page, { tapped, text, changed }) {
  const taken = await page.evaluate(
    async ([target, pasted, watched]) => {
      const [clipboardData, before] = [new DataTransfer(), document.querySelector(watched)?.textContent];
      clipboardData.setData('text', pasted);
      const started = performance.now();
      await new Promise((resolve) => {
        const look = () => document.querySelector(watched)?.textContent !== before && resolve();
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
        if (target) document.querySelector(target).click();
        else document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      });
      document.body.getBoundingClientRect();
      return performance.now() - started;
    },
    [tapped, text, changed],
  );
  await page.waitForTimeout(PAUSE_MS);
  return taken;
}

async function repeated(measure) {
  const times = [];
  for (let repeat = 0; repeat <= REPEATS; repeat++) times.push(await measure(repeat));
  return times.slice(1);
}

/** The files come from the browser's cache, as they do offline, so that the signal hides no difference. */
const measureVisit = (browser, { origin }, [character, ...evenings]) =>
  visit(browser, `${origin}/play/`, async (page) => {
    const buffer = Buffer.from(fileOf(character));
    await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await page.getByRole('button', { name: 'Add to mine' }).click();
    await page.locator('main .character-card').waitFor();
    // Closing the dialog steps back in the history, which would cancel a navigation.
    await page.waitForTimeout(PAUSE_MS);
    await page.addInitScript(() =>
      new MutationObserver(() => {
        if (!window.shown && document.querySelector('.counter')?.getBoundingClientRect())
          window.shown = performance.now();
      }).observe(document, { childList: true, subtree: true }),
    );
    const opens = await repeated(async () => {
      await page.goto(`${origin}/play/?character=${character.id}`);
      await page.locator('.counter').first().waitFor();
      await page.waitForTimeout(PAUSE_MS);
      return page.evaluate(() => window.shown);
    });
    const acts = await repeated(() => time(page, { tapped: '.clock > :nth-child(3)', changed: '.today' }));
    await page.getByRole('button', { name: /^Earlier entries/ }).click();
    const undoes = await repeated(async (repeat) => {
      const fiftieth = page.locator('.journal > li').nth(49).locator('.plain');
      await fiftieth.evaluate((button, id) => (button.id = id), `undo-${repeat}`);
      return time(page, { tapped: `#undo-${repeat}`, changed: '.journal' });
    });

    // The other copy has seen none of the above. Each of its evenings comes as two chat messages.
    await page.goto(`${origin}/play/`);
    await page.locator('main .character-card').waitFor();
    const merges = await repeated(async (repeat) => {
      const [before, after] = [evenings[repeat - 1] ?? character, evenings[repeat]];
      const [start, middle] = [before.entries.length, before.entries.length + EVENING / 2];
      const text = `${origin + linkOf(after, start, middle)}\n${origin + linkOf(after, middle)}`;
      const shown = await time(page, { text, changed: 'dialog .character-card' });
      return shown + (await time(page, { tapped: 'dialog .primary', changed: 'main .character-card' }));
    });
    return { opens, acts, undoes, merges };
  });

/** For each character, the median of each measure. They are visited in turn, so that a slow spell falls on all. */
export async function measureSheets(browser, site, characters) {
  const games = characters.map((character) => {
    const copies = [character];
    for (let evening = 0; evening <= REPEATS; evening++)
      copies.push(playedUntil(copies.at(-1), copies.at(-1).entries.length + EVENING));
    return { copies, visits: [] };
  });
  for (let round = 0; round < VISITS; round++) {
    for (const { copies, visits } of games) visits.push(await measureVisit(browser, site, copies));
  }
  return games.map(({ visits }) =>
    Object.fromEntries(Object.keys(visits[0]).map((name) => [name, median(visits.flatMap((each) => each[name]))])),
  );
}
