import { readFileSync } from 'node:fs';

export const FIXTURE_FILE = 'tests/fixtures/format-1.json';
export const FIXTURE = JSON.parse(readFileSync(FIXTURE_FILE, 'utf8'));
export const NOTHING = { ...FIXTURE, switches: {}, pins: [], named: [], kept: [], rolls: [] };

export const storedText = (page) => page.evaluate(() => localStorage.getItem('spirit-codex'));
export const stored = async (page) => JSON.parse(await storedText(page));

/** Stores this text as it is, or else these fields over an empty store. */
export async function store(page, data) {
  await page.goto('about/');
  const text = typeof data === 'string' ? data : JSON.stringify({ ...NOTHING, ...data });
  await page.evaluate((given) => localStorage.setItem('spirit-codex', given), text);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const pinTitles = (page) => page.locator('.pin > header h2');
export const calculatorPin = (id, ref, values = {}) => ({ id, kind: 'calculator', ref, values });

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const importText = (page, text, encoding = 'utf8') =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'saved.json', mimeType: 'application/json', buffer: Buffer.from(text, encoding) });

/** Opens a calculator's sheet, and the fold in it that begins with these words. */
export async function openKeeping(page, fold) {
  await button(page, /keep or share/).click();
  await page.getByText(fold).click();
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
