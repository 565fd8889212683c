import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on the page as it stands: every rule in light, and in dark those that depend on colour. */
export async function expectAccessible(page) {
  const checks = {
    light: (axe) => axe.withTags(WCAG_22_AA),
    dark: (axe) => axe.withRules(['color-contrast', 'link-in-text-block']),
  };
  for (const [colorScheme, choose] of Object.entries(checks)) {
    await page.emulateMedia({ colorScheme });
    // No page has frames, so axe need not open a second tab to gather its results.
    const { violations } = await choose(new AxeBuilder({ page }).setLegacyMode()).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}
