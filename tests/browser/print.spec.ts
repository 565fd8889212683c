import { expect, isRule, PAGES, test } from './site';

const BOOKS = PAGES.filter((address) => address.endsWith('/book/'));

/** The text's width on A4, inside the margins. */
const PAPER = { width: 657, height: 1000 };

const printFaults = (page) =>
  page.evaluate(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const width = document.documentElement.clientWidth;
    return {
      floating: shown('body *')
        .filter((element) => ['fixed', 'sticky'].includes(getComputedStyle(element).position))
        .map((element) => element.className),
      clipped: shown('table')
        .filter((table) => table.getBoundingClientRect().right > width)
        .map((table) => table.closest('figure')?.id),
      folded: shown('main details:not(.spoiler)')
        .filter((fold) => !fold.lastElementChild.checkVisibility())
        .map((fold) => fold.firstElementChild.textContent),
      spoiled: shown('.spoiler > :not(summary)').length,
    };
  });

for (const address of [...BOOKS, './shaman/spirit-difficulty/', './anima/spiritual-debt/']) {
  test(`print: on ${address} no bar covers text, no table is clipped, and folds print open, spoilers aside`, async ({
    page,
  }) => {
    await page.setViewportSize(PAPER);
    await page.goto(address);
    await expect(page.locator('.still')).toHaveCount(0);
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    expect(await printFaults(page)).toEqual({ floating: [], clipped: [], folded: [], spoiled: 0 });
    await expect(page.locator('html')).toHaveCSS('color', 'rgb(41, 34, 26)');
  });
}

for (const address of BOOKS) {
  const system = address.split('/')[1];

  test(`${address} has every rule in order, links within itself, and no calculator @root`, async ({ page }) => {
    await page.goto(address);
    const chapters = (await (await page.request.get('contents.json')).json())[system];
    const titles = chapters.flatMap(({ rules }) => rules.map(({ title }) => title));
    expect(titles).toHaveLength(PAGES.filter((other) => isRule(other) && other.startsWith(`./${system}/`)).length);
    await expect(page.locator('article h2')).toHaveText(titles);
    await expect(page.locator('.book-contents a')).toHaveText(titles);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
    await expect(page.locator('astro-island, .calculator')).toHaveCount(0);
    await expect(page.locator('article a[href*="/tools/"]').first()).toBeVisible();

    const leaving = await page.$$eval('article .prose a', (links) => links.map((link) => link.getAttribute('href')));
    expect(leaving.filter((href) => new RegExp(`^/(.*/)?${system}/[^/]+/`).test(href))).toEqual([]);
  });
}
