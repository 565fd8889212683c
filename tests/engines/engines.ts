import { writeFile } from 'node:fs/promises';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { test as base } from '../browser/host';
import { readerOf } from './reader';

const ENGINES = {
  // Left to itself, the driver starts the MiniBrowser that was installed with it.
  webkit: { command: 'WebKitWebDriver', env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' }, capabilities: {} },
  firefox: { command: 'geckodriver', capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } } },
};

/** A browser lasts for all its tests. Each test has a host on a port of its own, and so starts with nothing stored. */
export const test = base.extend({
  engine: ['webkit', { option: true, scope: 'worker' }],
  driver: [
    async ({ engine }, use) => {
      const { command, env, capabilities } = ENGINES[engine];
      const port = await findFreePort('127.0.0.1');
      const args = [`--port=${port}`];
      const service = new DriverService(command, {
        port,
        args,
        hostname: '127.0.0.1',
        env: { ...process.env, ...env },
      });
      const executor = new Executor(new HttpClient(await service.start()));
      const driver = WebDriver.createSession(executor, capabilities, () => service.kill());
      // Neither window can be narrower.
      await driver.manage().window().setRect({ width: 500, height: 900 });
      await use(driver);
      await driver.quit();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  reader: async ({ driver, host }, use) => {
    await use(readerOf(driver, host.url()));
    if (test.info().errors.length)
      await writeFile(test.info().outputPath('failed.png'), await driver.takeScreenshot(), 'base64');
  },
});
