import { expect, test } from './site';
import { needGestures } from './stand-ins';
import { button } from './stored';

const LIST = 'shaman/spirit-rarity-list/';

/** Selects the first word of something, as a long press does. */
const press = (target) =>
  target.evaluate((element) => {
    element.scrollIntoView({ block: 'center' });
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.trim());
    const { 0: word, index } = /\S+/.exec(texts.currentNode.data);
    getSelection().setBaseAndExtent(texts.currentNode, index, texts.currentNode, index + word.length);
  });

async function quote(page, target, label = 'Copy quote') {
  await page.evaluate(() => getSelection().removeAllRanges());
  await expect(page.locator('.quote-offer')).toHaveCount(0);
  await press(target);
  await button(page, label).tap();
  await expect(page.locator('.quote-offer')).toContainText('Copied');
  return (await page.evaluate(() => window.copied.at(-1))).split('\n');
}

const highlighted = async (page) => (await page.locator('mark').allTextContents()).join('').replace(/\s+/g, ' ');

test.beforeEach(({ page }) => needGestures(page));

test('a step is quoted whole, names its ruling, and its link lands on it', async ({ page }) => {
  await page.goto('binding/ancestor-spirits/');
  const step = page.locator('.prose ol > li').nth(3);
  const [, line, caveat, url] = await quote(page, step);
  expect(line).toMatch(/^Step 4: .*two picks/);
  expect(line).not.toContain('ruling');
  expect(caveat).toMatch(/^\(Rests on a ruling .*two picks/);

  await page.goto('about/');
  await page.goto(`${url}).`);
  await expect(step.locator('mark').first()).toBeInViewport();
  expect(`Step 4: ${await highlighted(page)}`).toBe(line);
  await page.evaluate(() => (location.hash = 'rulings'));
  await expect(page.locator('mark')).toHaveCount(0);
  await page.goBack();
  await expect(step.locator('mark').first()).toBeVisible();
});

test('a row is quoted with its columns, and a ruling whole', async ({ page, site }) => {
  await page.goto(LIST);
  const row = await quote(page, page.locator('#rarity-list-hellion td').last());
  expect(row[1]).toMatch(/^Spirit: Hellion · Difficulty: 60/);
  expect(row[2]).toContain('Rests on a ruling');
  expect(row.at(-1)).toBe(`${site}${LIST}#rarity-list-hellion`);

  const ruling = await quote(page, page.locator('#ruling-changed-dice h3'), 'Whole ruling');
  expect(ruling.slice(1, 4).map((line) => line.split(':')[0])).toEqual(['This site', 'The source', 'Why']);
  expect(ruling.slice(-2)).toEqual([
    '(From a ruling of Spirit Codex, not the author’s.)',
    `${site}${LIST}#ruling-changed-dice`,
  ]);
});

test('words that the table has flipped say so, and link to their section', async ({ page, site }) => {
  await page.goto(LIST);
  await page.locator('[data-switch=rarity-from][value=list]').tap();
  const flipped = page.locator('#ruling-rarity-from [data-flipped]');
  await expect(flipped).toBeVisible();
  await flipped.evaluate((line) => getSelection().selectAllChildren(line));
  await button(page, 'Copy quote').tap();
  expect((await page.evaluate(() => window.copied[0])).split('\n').slice(-2)).toEqual([
    '(Our table’s ruling, not the site’s default.)',
    `${site}${LIST}#ruling-rarity-from`,
  ]);
});

test('a link to words that are gone reaches their section, and says so', async ({ page }) => {
  await page.goto('shaman/fetch/#magic-points-and-pow:these-words-were-once-here..but-no-more');
  await expect(page.locator('#magic-points-and-pow:target')).toBeInViewport();
  await expect(page.getByRole('alert')).toContainText('now read differently');
});

test('a link opens the spoiler that holds its sentence', async ({ page }) => {
  await page.goto('druid/cults/');
  await page.locator('.spoiler summary').first().tap();
  const url = (await quote(page, page.locator('.spoiler p').first())).at(-1);
  await page.goto('about/');
  await page.goto(url);
  await expect(page.locator('.spoiler mark').first()).toBeInViewport();
});

test('with no clipboard, the quote appears selected', async ({ page }) => {
  await page.goto('shaman/fetch/');
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page.locator('.summary'));
  await button(page, 'Copy quote').tap();
  await expect(page.getByLabel('Text to copy')).toBeFocused();
  await expect(page.getByLabel('Text to copy')).toHaveValue(/^The fetch \(Shaman\)\n.*#:/s);
});
