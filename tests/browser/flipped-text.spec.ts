import { SWITCHES } from '../../src/lib/systems';
import { expectAccessible } from './accessibility';
import { expect, test } from './site';
import { button, openScreen, store } from './stored';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const ALL_FLIPPED = Object.fromEntries(
  Object.entries(SWITCHES).map(([name, { options }]) => [name, Object.keys(options)[1]]),
);

/** By rule: words of the default reading, and those that replace them. The figures are worked by hand. */
const TEXTS = {
  'shaman/spirit-difficulty': [
    ['That much comes off your Spirit Travel', 'such as 42 for a Hellion'],
    ['9 + 18 = 27', '27 + 18 = 45'],
    ['rolls 34 and fails', 'rolls 34 and finds the Hellion'],
  ],
  'shaman/spirit-rarity-list': [
    ['60 (listed as 42)', '42 (formula 60)'],
    ['144 (listed as 60)', '60 (formula 144)'],
    ['Count a Hellion as 60', 'Use the printed 42 for a Hellion'],
  ],
  // 42 × 2 ÷ 4, and 42 × 3 ÷ 4 rounded up.
  'shaman/rarity-modifiers': [[undefined, '42 becomes 21']],
  'shaman/spirit-affinity': [[undefined, '42 becomes 32']],
  'shaman/taboos': [
    ['Each gives one free level', 'Your next level costs 1 point'],
    ['Your next level is free', 'Your next level costs 1 stat point'],
    ['banks its own free level', 'banks no free level'],
    ['The one after it will cost 1', 'The one after it will cost 2'],
  ],
  'shaman/shaman-cults': [
    ['one free level for each', 'give no free level'],
    ['at no cost to his stats', '1 + 2 = 3 stat points'],
  ],
  'binding/ancestor-spirits': [
    ['one skill, and two picks', 'it has two picks in all'],
    ['take two picks for each level', 'take two picks in all'],
    ['6 picks', 'It has 2 picks'],
  ],
  'druid/spell-cost': [
    ['3 for +1, 6 for +2', '1 for +1, 2 for +2'],
    ['10 SP and 50 IP', 'pays 6 SP and 30 IP'],
    ['Use the table above', 'use the table below'],
    [undefined, 'These prices do not apply'],
  ],
  'summoning/second-circle-demons': [
    ['Each successful week adds all', 'adds 1, plus its extra successes'],
    ['add all its successes', 'add 1 to your total'],
    // (6 − 5 + 1) + (7 − 5 + 1)
    ['13, with 12 to go', 'total of 5, with 20 to go'],
  ],
  'anima/unpaid-debts': [
    ['pay the broken debt and the new one', 'paying the broken debt twice'],
    ['once each', 'and the new one once'],
    ['both are paid', 'all three are paid'],
    ['build the shrine', 'build two shrines'],
  ],
};
const RULES = Object.keys(TEXTS);

/** Only what is drawn counts. */
const SEEN = { useInnerText: true };

async function expectReading(scope, rule, flipped) {
  for (const [usual, other] of TEXTS[rule]) {
    const [shown, hidden] = flipped ? [other, usual] : [usual, other];
    if (shown) await expect(scope).toContainText(shown, SEEN);
    if (hidden) await expect(scope).not.toContainText(hidden, SEEN);
  }
}

const choice = (page, name, flipped) => page.locator(`[data-switch="${name}"]`).nth(flipped ? 1 : 0);

async function choose(page, name, flipped) {
  await choice(page, name, flipped).click();
  await expect(choice(page, name, flipped)).toHaveAttribute('aria-pressed', 'true');
}

async function chooseAll(page, flipped) {
  await page.goto('rulings/');
  for (const name of Object.keys(SWITCHES)) await choose(page, name, flipped);
}

for (const [system, rules] of Map.groupBy(RULES, (rule) => rule.split('/')[0])) {
  test(`the pages and book of ${system} follow all six flips, and follow them back`, async ({ page }) => {
    for (const flipped of [true, false]) {
      await chooseAll(page, flipped);
      // Six cards of switches, and four of rulings that lean on one.
      await expect(page.locator('.ruling [data-flipped]:visible')).toHaveCount(flipped ? 10 : 0);
      for (const rule of rules) {
        await page.goto(`${rule}/`);
        await expectReading(page.locator('main'), rule, flipped);
        await expect(page.locator('.summary:visible')).toHaveCount(1);
      }
      await page.goto(`${system}/book/`);
      for (const rule of rules)
        await expectReading(page.locator(`article:has(h2#${rule.split('/')[1]})`), rule, flipped);
    }
  });
}

test('pins follow another tab, on screen and on paper, and so does a pin that arrives later', async ({
  page,
  context,
}) => {
  const pins = RULES.map((ref, index) => ({ id: `r${index}`, kind: 'rule', ref }));
  await store(page, { pins: [...pins, { id: 'list', kind: 'table', ref: 'shaman/rarity-list' }] });
  await openScreen(page);
  const other = await context.newPage();
  const expectPins = async (flipped) => {
    for (const { id, ref } of pins) await expectReading(page.locator(`#pin-${id}`), ref, flipped);
    await expect(page.locator('#pin-list')).toContainText(flipped ? '42 (formula 60)' : '60 (listed as 42)', SEEN);
  };
  await expectPins(false);

  await chooseAll(other, true);
  await expectPins(true);
  await other.goto('druid/spell-cost/');
  await button(other, /^Share/).click();
  await button(other, /Table: What each plus costs/).click();
  await button(page, /^Expand What each plus costs/).click();
  await expect(page.locator('.pin[data-kind=table]').last()).toContainText('These prices do not apply', SEEN);
  await page.emulateMedia({ media: 'print' });
  await expectPins(true);

  await chooseAll(other, false);
  await expectPins(false);
});

for (const anchoring of ['auto', 'none']) {
  test(`a card changes its page at once and stays under the finger, with scroll anchoring ${anchoring}`, async ({
    page,
  }) => {
    await page.goto('anima/unpaid-debts/');
    await page.evaluate((value) => (document.documentElement.style.overflowAnchor = value), anchoring);
    for (const flipped of [true, false]) {
      const target = choice(page, 'reneging', flipped);
      await target.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
      const before = await target.boundingBox();
      await choose(page, 'reneging', flipped);
      await expectReading(page.locator('main'), 'anima/unpaid-debts', flipped);
      expect(Math.abs((await target.boundingBox()).y - before.y)).toBeLessThan(2);
    }
  });
}

test('a page follows after Back, whether it is loaded again or restored', async ({ page }) => {
  await page.goto('anima/unpaid-debts/');
  await chooseAll(page, true);
  await page.goBack();
  await expectReading(page.locator('main'), 'anima/unpaid-debts', true);
  // Playwright turns the back-forward cache off, so this stands in for a page that missed a change.
  await page.evaluate(() => {
    localStorage.setItem('spirit-codex-switches', '{"switches":{}}');
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  await expectReading(page.locator('main'), 'anima/unpaid-debts', false);
});

test('Share copies the short answer as it reads at that moment', async ({ page, context }) => {
  const copied = async () => {
    await button(page, /Plain text/).click();
    return (await page.evaluate(() => navigator.clipboard.readText())).split('\n')[1];
  };
  await store(page, { switches: ALL_FLIPPED });
  await page.goto('shaman/taboos/');
  await button(page, /^Share/).click();
  expect(await copied()).toMatch(/next level costs 1 point.*so on\. \(Our table’s ruling, not the site’s default\.\)$/);
  await chooseAll(await context.newPage(), false);
  await page.bringToFront();
  await expectReading(page.locator('main'), 'shaman/taboos', false);
  await expect.poll(copied).toMatch(/one free level.*so on\.$/);
});

test('a link’s preview follows', async ({ page }) => {
  for (const [switches, words] of [
    [ALL_FLIPPED, 'Your next level costs 1 point'],
    [{ 'after-taboo': 'free' }, 'Each gives one free level'],
  ]) {
    await store(page, { switches });
    await page.goto('shaman/gaining-abilities/');
    await button(page, 'Preview Taboos').tap();
    await expect(page.getByRole('dialog', { name: 'Taboos' })).toContainText(words);
  }
});

test('the flipped text is there before any script file arrives', async ({ page }) => {
  await store(page, { switches: ALL_FLIPPED });
  await page.route('**/*.js', () => {});
  await page.goto('anima/unpaid-debts/', { waitUntil: 'commit' });
  await expectReading(page.locator('main'), 'anima/unpaid-debts', true);
});

test('a reader who has flipped nothing does not fetch the store', async ({ page }) => {
  await store(page, {});
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('anima/unpaid-debts/', { waitUntil: 'networkidle' });
  expect(asked.filter((url) => /\/(ruling-cards|store|parse)\./.test(url))).toEqual([]);
});

for (const address of ['shaman/spirit-rarity-list/', 'druid/spell-cost/', 'anima/unpaid-debts/', 'rulings/']) {
  test(`flipped, ${address} shifts nothing, fits 320 px and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 740 });
    await store(page, { switches: ALL_FLIPPED });
    await page.goto(address);
    await expect(page.locator('[data-switch]').nth(1)).toHaveAttribute('aria-pressed', 'true');
    const faults = await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      const { scrollWidth, clientWidth } = document.documentElement;
      return { shifts: observer.takeRecords().map(({ value }) => value), sideways: scrollWidth - clientWidth };
    });
    expect(faults).toEqual({ shifts: [], sideways: 0 });
    await expectAccessible(page);
  });
}

test('the default reads when a ruling is unknown, its copy is damaged or wrong, or storage is blocked', async ({
  page,
}) => {
  const expectDefault = async () => {
    await page.goto('anima/unpaid-debts/');
    await expectReading(page.locator('main'), 'anima/unpaid-debts', false);
  };
  await store(page, { switches: { reneging: 'never' } });
  await expectDefault();
  for (const copy of ['{"switches":', 'null', JSON.stringify({ switches: ALL_FLIPPED })]) {
    await page.evaluate((text) => localStorage.setItem('spirit-codex-switches', text), copy);
    await expectDefault();
  }
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await expectDefault();
});

test('descriptions, the JSON’s text and search keep the default', async ({ page, request }) => {
  const entries = async (name) => (await (await request.get(`data/v1/${name}.json`)).json()).entries;
  const rules = await entries('rules');
  for (const rule of RULES) {
    const { summary, text } = rules.find(({ id }) => id === rule);
    await page.goto(`${rule}/`);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', summary);
    const exported = JSON.stringify([summary, text]).replaceAll('**', '');
    for (const [, other] of TEXTS[rule]) expect(exported).not.toContain(other);
    expect(exported).not.toContain('your ruling');
  }
  await page.goto('search/?q=build two shrines hunter');
  const results = page.getByRole('list', { name: 'Results' });
  await expect(results).toContainText('Unpaid debts');
  await expect(results).not.toContainText('two shrines');
});
