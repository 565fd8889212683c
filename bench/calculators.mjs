// How fast calculators answer a keystroke, and whether any page moves as it loads.
import { globSync } from 'node:fs';
import { entries, median, visit } from './phone.mjs';

export const KEYSTROKES = 11;

/** The heaviest work that each calculator's limits allow: its link, a field, and two values to type there in turn. */
const AT_LIMITS = [
  ['dice/?dice=1d6&target=50000', 'dice', '100d1000', '100d999'],
  [
    'dice/?dice=1d6&target=50000',
    'dice',
    ...[0, 1].map((less) => Array.from({ length: 10 }, (_, at) => `10d${1000 - at - less}`).join('+')),
  ],
  ['dice/?dice=1d6&target=300', 'dice', '100d6dl1', '99d6dl1'],
  ['spirit-combat/?mp=200&fetch=200&enemy=200', 'enemy', '199', '200'],
  [
    `spirit-combat/?mp=200&fetch=200&enemy=200&faces=${'1,1,1,1,'.repeat(40)}${'99,99,'.repeat(100)}`,
    'defense',
    '1',
    '2',
  ],
  ['spirit-combat/?mp=200&fetch=200&enemy=200&enemy-fetch=200&mastery=1&enemy-defense=1', 'enemy', '199', '200'],
  ['node/?rolls=1', 'rolls', '8,'.repeat(199), '8,'.repeat(198)],
  ['cure-disease/?mp=1&pow=200', 'mp', '99', '100'],
  ['mortal/?pool=50&willpower=10&essence=10&exalt=1', 'pool', '49', '50'],
  ['demon-research/?pool=50&essence=20&safe=1', 'pool', '49', '50'],
  ['throw/?drl=40&level=10&fluency=100&wanted=100&target=200&one-handed=1&roll=10', 'drl', '39.9999', '40'],
  ['instress/?drl=40&chmod=3&culture=woodlands&subject=trees&times=50&days=1', 'days', '364', '365'],
];

/** From the input event until the new main results are in the page and laid out. They must not change afterwards. */
export function timeKeystrokes(page, name, texts) {
  return page
    .locator(name ? `input[name=${name}]` : 'form.calculator input[type=text]')
    .first()
    .evaluate(
      async (field, { typed, count }) => {
        const example = field.value || '1';
        const another = /^\d/.test(example)
          ? example.replace(/^\d+/, (number) => Number(number) + 1)
          : `${example},level`;
        const values = typed ?? [another, example];
        const times = [];
        const results = () => field.form.querySelector('.readout .results').textContent;
        for (let stroke = 0; stroke < count; stroke++) {
          const started = performance.now();
          field.value = values[stroke % 2];
          field.dispatchEvent(new InputEvent('input', { bubbles: true }));
          await null; // Preact draws in a microtask, which the event has just queued.
          field.form.getBoundingClientRect();
          times.push(performance.now() - started);
          const timed = results();
          await new Promise((resolve) => setTimeout(resolve, 200));
          if (results() !== timed) throw new Error(`${location.href} was timed before its result`);
        }
        if (field.form.querySelector('[aria-invalid]')) throw new Error(`${location.href} refused an input`);
        return times;
      },
      { typed: texts, count: KEYSTROKES },
    );
}

const worst = (found) => found.reduce((a, b) => (b.value > a.value ? b : a));
const addresses = (pattern) => globSync(pattern, { cwd: 'dist' }).map((file) => `/${file.replace('index.html', '')}`);

/** Also returns the link that each calculator's typing left in its address. */
export async function measureUsualKeystrokes(browser, { origin }, device) {
  const found = [];
  for (const address of addresses('tools/*/index.html')) {
    const measure = async (page) => {
      const value = median(await timeKeystrokes(page));
      await page.locator('.presets button, .roll .primary:enabled').evaluateAll(([first]) => first?.click());
      await page.waitForTimeout(100);
      return { address, value, link: page.url().slice(origin.length) };
    };
    found.push(await visit(browser, origin + address, measure, device));
  }
  return { ...worst(found), typical: median(found.map(({ value }) => value)), links: found.map(({ link }) => link) };
}

export async function measureKeystrokesAtLimits(browser, { origin }) {
  const found = [];
  for (const [link, name, ...texts] of AT_LIMITS) {
    const times = await visit(browser, `${origin}/tools/${link}`, (page) => timeKeystrokes(page, name, texts));
    found.push({ address: `/tools/${link.split('?')[0]}`, value: median(times) });
  }
  return worst(found);
}

/** Every page on a phone, and every shared link on a laptop too. */
export async function measureShift(browser, { origin }, links) {
  const laptop = { viewport: { width: 1280, height: 800 } };
  const visits = [...addresses('**/index.html'), ...links]
    .map((address) => [address])
    .concat(links.map((link) => [link, laptop]));
  const found = [];
  for (const [address, device] of visits) {
    const shifts = await visit(browser, origin + address, (page) => entries(page, 'layout-shift'), device);
    found.push({ address, value: shifts.reduce((sum, { value }) => sum + value, 0) });
  }
  return { ...worst(found), loads: found.length };
}
