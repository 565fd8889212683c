import { expect } from '@playwright/test';
import { By, Key } from 'selenium-webdriver';

const PATIENCE = { timeout: 20_000, intervals: [100] };

/** What a reader does, over WebDriver. A target is a CSS selector or a `button()`, and each step waits for its own. */
export function readerOf(driver, site) {
  const find = (target) => driver.findElement(typeof target === 'string' ? By.css(target) : target);
  const until = (step, patience) => expect(step).toPass({ ...PATIENCE, ...patience });
  // Neither driver lets go of Control before the end of a call.
  const type = (target, ...keys) =>
    until(async () => {
      await find(target).sendKeys(Key.CONTROL, 'a');
      await find(target).sendKeys(...keys);
    });
  return {
    open: (address) => driver.get(site + address),
    reload: () => driver.navigate().refresh(),
    /** A field's text is replaced. */
    type,
    paste: (target) => type(target, Key.CONTROL, 'v'),
    tap: (target) =>
      until(async () => {
        // The driver would scroll it only as far as the bar or the readout, which then takes the tap.
        await driver.executeScript((element) => element.scrollIntoView({ block: 'center' }), find(target));
        await find(target).click();
      }),
    text: (target) => find(target).getText(),
    value: (target) => find(target).getProperty('value'),
    style: (target, property) => find(target).getCssValue(property),
    address: () => driver.getCurrentUrl(),
    /** Runs a function in the page, and waits for its promise: the way to read or plant what is stored. */
    run: (script, ...values) => driver.executeScript(script, ...values),
    sees: (target, pattern, patience) =>
      until(async () => expect(await find(target).getText()).toMatch(pattern), patience),
  };
}

export const button = (label) => By.xpath(`//button[contains(normalize-space(), "${label}")]`);
