import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectNoViolations(page, colorScheme, choose) {
  await page.emulateMedia({ colorScheme });
  // No page has frames, so axe need not open a second tab. Describing every element that passes is slow too.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await choose(axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(found, colorScheme).toEqual([]);
}

/** A sheet's bars half cover some row wherever it is scrolled to, and axe would measure only the half that shows. */
const placeBars = (page, position) =>
  page.$$eval(
    '.dialog :is(.apply, .readout)',
    (bars, to) => bars.forEach(({ style }) => (style.position = to)),
    position,
  );

/**
 * Runs axe on the page as it stands: every rule in light, and in dark those that depend on colour.
 * Those are the slowest, so `colours` can name fewer schemes to run them in.
 */
export async function expectAccessible(page, { colours = ['light', 'dark'] } = {}) {
  const skipped = colours.includes('light') ? [] : COLOUR_RULES;
  await placeBars(page, 'static');
  await expectNoViolations(page, 'light', (axe) => axe.withTags(WCAG_22_AA).disableRules(skipped));
  await placeBars(page, '');
  if (colours.includes('dark')) await expectNoViolations(page, 'dark', (axe) => axe.withRules(COLOUR_RULES));
}
