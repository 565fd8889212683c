import { readFileSync } from 'node:fs';
import { changesSince } from '../../src/lib/game-table/format-1';
import { TABLE, TABLE_RULES, tableOf } from '../../src/lib/game-table/table';
import { chainedAfter, inOrder } from '../../src/lib/journal/entries';
import { replay } from '../../src/lib/journal/replay';
import { NEW_STATE } from '../../src/lib/journal/state';

export const FIXTURE_FILE = 'tests/fixtures/format-1.json';
export const FIXTURE = JSON.parse(readFileSync(FIXTURE_FILE, 'utf8'));
export const NOTHING = { ...FIXTURE, switches: {}, pins: [], named: [], kept: [], rolls: [] };

export const DATABASE = 'spirit-codex-store';

/** Every object store of a database, as pairs of key and value. Null if there is no such database: it creates none. */
export const readDatabase = (page, database = DATABASE) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = request.onerror = () => resolve(request.result)));
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction.abort();
    const opened = await result(opening);
    if (!opened) return null;
    const transaction = opened.transaction([...opened.objectStoreNames]);
    const reading = [...opened.objectStoreNames].map(async (store) => {
      const from = transaction.objectStore(store);
      const [keys, values] = await Promise.all([result(from.getAllKeys()), result(from.getAll())]);
      return [store, keys.map((key, index) => [key, values[index]])];
    });
    opened.close();
    return Object.fromEntries(await Promise.all(reading));
  }, database);

/** Puts pairs of key and value into a database's object stores, and creates it if need be. No open page is told. */
export const writeDatabase = (page, stores, database = DATABASE) =>
  page.evaluate(
    async ([name, given]) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        for (const store of Object.keys(given))
          opening.result.createObjectStore(store, store === 'heads' ? { keyPath: 'id' } : {});
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction(Object.keys(given), 'readwrite');
      for (const [store, pairs] of Object.entries(given)) {
        for (const [key, value] of pairs)
          transaction.objectStore(store).put(value, store === 'heads' ? undefined : key);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    [database, stores],
  );

/** The journals in what `readDatabase` gave, in the order in which they came to the device. */
export function journalsIn(database) {
  const heads = (database?.heads ?? []).map(([, head]) => head).toSorted((a, b) => a.arrived - b.arrived);
  return heads.map(({ id, system, recent }) => {
    const earlier = database.pages.flatMap(([[journal], entries]) => (journal === id ? entries : []));
    return { id, system, entries: [...earlier, ...recent] };
  });
}

export const storedCharacters = async (page) =>
  journalsIn(await readDatabase(page)).filter(({ system }) => system !== TABLE);

async function tableInUse(page) {
  const database = await readDatabase(page);
  const records = Object.fromEntries(database?.records ?? []);
  const { entries = [] } = journalsIn(database).find(({ id }) => id === records.table) ?? {};
  return { records, state: replay(TABLE_RULES, inOrder(entries)).state };
}

export const storedCards = async (page) => tableOf((await tableInUse(page)).state).cards;

/** What the table in use has from format 1, and the roll log, as that format's lists. A pin has the values last typed in it. */
export async function stored(page) {
  const { records, state } = await tableInUse(page);
  const { switches, pins, cards } = tableOf(state);
  const listOf = (prefix, fields) =>
    cards
      .filter(({ id }) => id.startsWith(prefix))
      .map(({ id, tool, values, ...card }) => ({
        id: id.slice(prefix.length),
        tool,
        values,
        ...fields(card, state.lists.cards.get(id)),
      }));
  const lists = {
    switches,
    pins: pins.map(({ id, kind, ref, values }) =>
      kind === 'calculator'
        ? { id, kind, ref, values: records[`pin:${records.table}:${id}`]?.values ?? values }
        : { id, kind, ref },
    ),
    named: listOf('inputs-', ({ name }) => ({ name })).toReversed(),
    kept: listOf('result-', ({ at, lines, deadline, done }, { title, note }) => ({
      at,
      title,
      lines,
      note,
      deadline,
      done,
    })),
    rolls: records.rolls ?? [],
  };
  return { ...NOTHING, ...JSON.parse(JSON.stringify(lists)) };
}

/** Makes these lists of format 1 the table in use, and stores any `characters` beside it. */
export async function store(page, { characters = [], ...data }) {
  await page.goto('about/');
  const lists = { ...NOTHING, ...data };
  const effects = changesSince(undefined, lists, NEW_STATE);
  const entries = chainedAfter([], [{ id: 'seeded', action: 'change', text: 'Set up', effects }]);
  const tables = effects.length > 0 ? [{ id: 'seeded-table', system: TABLE, entries }] : [];
  const heads = [...tables, ...characters].map(({ id, system, entries: recent }, index) => [
    id,
    { id, system, recent, arrived: index + 1, unsent: { count: 0, ids: [] }, revision: String(Math.random()) },
  ]);
  const records = [['store', 'seeded-store'], ['rolls', lists.rolls], ...tables.map(({ id }) => ['table', id])];
  await writeDatabase(page, { heads, pages: [], checkpoints: [], records });
  const copy = JSON.stringify({
    switches: lists.switches,
    named: [...lists.named, ...lists.kept].slice(0, 1).map(({ id }) => id),
  });
  await page.evaluate((text) => localStorage.setItem('spirit-codex-switches', text), copy);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const pinTitles = (page) => page.locator('.pin > header h2');
export const calculatorPin = (id, ref, values = {}) => ({ id, kind: 'calculator', ref, values });

export async function downloaded(page, name, scope = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(scope, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const importText = (page, text, encoding = 'utf8') =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'saved.json', mimeType: 'application/json', buffer: Buffer.from(text, encoding) });

/** Makes the file in the page, where it can have any date, and be padded to a `length` at no cost. */
export const chooseFile = (page, text, { daysAhead = 0, length = 0 }) =>
  page.locator('[type=file]').evaluate(
    (input, [content, lastModified, size]) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([content.padEnd(size)], 'saved.json', { lastModified }));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change'));
    },
    [text, Date.now() + daysAhead * 86_400_000, length],
  );

/** Imports a file on the screen, and waits until it is saved. */
export async function importAll(page, text) {
  await importText(page, text);
  await button(page, 'Add to mine').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** As a browser does when it tidies up. The tab's history stays. */
export async function eraseStorage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
}

export const textbox = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const cardNames = (page) => page.locator('.table-card h3');

/** Keeps the calculator's answer as a card. */
export async function keepAs(page, name) {
  await button(page, 'Keep…').click();
  await textbox(page.getByRole('dialog'), 'Name').fill(name);
  await button(page, 'Keep').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Unfolds every pin of the screen, once it has come. */
export async function openPins(page) {
  await page.locator('.pin').first().waitFor();
  await page.locator('.pin.folded .unfold').evaluateAll((all) => all.forEach((unfold) => unfold.click()));
}

export async function openScreen(page, address = 'screen/') {
  await page.goto(address);
  await openPins(page);
}
