// How fast a sheet opens and acts, with a short journal and a long one.
import { play } from '../dist-package/index.js';
import { median, visit } from './phone.mjs';

const LOADS = 7;
const ACTIONS = 7;

/** A day of each system's play, which is repeated until the journal is long enough. */
const DAYS = {
  druid: [
    'instress?subject=birds&times=40',
    'media?cycle=sered&harvest=sickle',
    'throw?spell=1&sprig=2&roll=11',
    'set?sp=40',
    'wait?days=1',
  ],
  anima: [
    'supplication?spirit=Magpie&faces=3,4&debt=1',
    'debt?spirit=Magpie&faces=5',
    'pay?item=last',
    'note?text=Rain',
    'wait?days=1',
  ],
};

function characterWith(system, count) {
  let character = play.example(system);
  for (let step = 0, debts = 2; character.entries.length < count; step++) {
    const [action, values] = DAYS[system][step % DAYS[system].length].split('?');
    const done = play.act(
      character,
      action,
      values.replace('last', () => ++debts),
    );
    if (done.impossible) throw new Error(`${action}: ${done.impossible}`);
    character = done.character;
  }
  return character;
}

/** From a tap until the page has changed and is laid out again, by which time the entry is stored. */
const timeTap = (page, selector) =>
  page.evaluate(async (tapped) => {
    const started = performance.now();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.querySelector('.today'), { childList: true, subtree: true });
      document.querySelector(tapped).click();
    });
    document.body.getBoundingClientRect();
    return performance.now() - started;
  }, selector);

/** The files come from the browser's cache, as they do offline, so that the signal hides no difference. */
export function measureSheet(browser, { origin }, system, count) {
  const character = characterWith(system, count);
  const file = {
    format: 'spirit-codex',
    version: 2,
    switches: {},
    pins: [],
    named: [],
    kept: [],
    rolls: [],
    characters: [character],
  };
  return visit(browser, `${origin}/play/`, async (page) => {
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
    await page.getByRole('button', { name: 'Add to mine' }).click();
    await page.locator('main .character-card').waitFor();
    await page.addInitScript(() =>
      new MutationObserver(() => {
        if (!window.shown && document.querySelector('.counter')?.getBoundingClientRect())
          window.shown = performance.now();
      }).observe(document, { childList: true, subtree: true }),
    );
    const [opens, acts] = [[], []];
    for (let load = 0; load <= LOADS; load++) {
      await page.goto(`${origin}/play/?character=${character.id}`);
      await page.locator('.counter').first().waitFor();
      if (load > 0) opens.push(await page.evaluate(() => window.shown));
      await page.waitForTimeout(300);
    }
    for (let action = 0; action < ACTIONS; action++) {
      acts.push(await timeTap(page, '.clock > :nth-child(3)'));
      await page.waitForTimeout(300);
    }
    return { opens: median(opens), acts: median(acts), undoes: await timeTap(page, '.journal button') };
  });
}
