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
