import { readdirSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveSite } from '../../src/cli/server';

/** The same two settings that the site was built with. */
export const FOLDER = process.env.OUT_DIR || 'dist';
export const BASE = new URL(process.env.SITE_URL || 'http://localhost/').pathname;

/** Every page, as an address to give `page.goto`: relative to the base, so with no leading slash. */
export const PAGES = readdirSync(FOLDER, { recursive: true })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => `./${file.slice(0, -'index.html'.length)}`)
  .sort();

export const isRule = (address) => /^\.\/(?!tools\/)[^/]+\/(?!book\/|example\/)[^/]+\/$/.test(address);

export const TOOLS = PAGES.flatMap((address) => /^\.\/tools\/(.+)\/$/.exec(address)?.[1] ?? []);

/** A dialog that closes goes back one step, which takes a few milliseconds. No person navigates sooner, but a test can. */
export function navigateAtHumanSpeed(page) {
  const isSettled = () => history.state?.entry !== 'dialog' || document.querySelector('dialog[open]');
  for (const method of ['goto', 'reload', 'goBack']) {
    const navigate = page[method].bind(page);
    page[method] = async (...options) => {
      if (!(await page.evaluate(isSettled).catch(() => true))) await page.waitForFunction(isSettled);
      return navigate(...options);
    };
  }
  return page;
}

/** Any test fails on a script error, a breach of the Content Security Policy, or a request that leaves the site. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveSite({ folder: FOLDER, host: '127.0.0.1', port: 0 });
      await use(`http://127.0.0.1:${server.address().port}${BASE}`);
      server.close().closeAllConnections();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  context: async ({ context, serviceWorkers }, use) => {
    const faults = [];
    context.on('page', navigateAtHumanSpeed);
    context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      const { protocol, hostname, pathname } = new URL(request.url());
      const inside = hostname === '127.0.0.1' && pathname.startsWith(BASE);
      if (protocol.startsWith('http') && !inside) faults.push(`asked for ${request.url()}`);
    });
    // Playwright's block makes register() resolve to nothing, which no browser does.
    if (serviceWorkers === 'block') {
      await context.addInitScript(() => {
        if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
      });
    }
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Opens a page and waits for its calculator to come alive. */
export async function openCalculator(page, address) {
  await page.goto(address);
  await expect(page.locator('output').first()).toBeAttached();
}

/** Whether a response is for a reader who stays: another page that was fetched ahead of a tap, or the code that asks for it. */
export const isPrefetched = (response) =>
  /\/(turning\.[^/]*)?$/.test(response.url()) && !response.request().isNavigationRequest();

export const output = (scope, name) => scope.locator(`output[name="${name}"]`);
export const control = (scope, name) => scope.locator(`:is(input, select)[name="${name}"]`);
