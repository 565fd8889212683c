import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serveSite } from '../../src/cli/server';
import { BASE, FOLDER, test as base } from './site';

/** Tests with a service worker, and a host of their own that can go away or publish another build. */
export const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const scratch = await mkdtemp(path.join(tmpdir(), 'spirit-codex-'));
    let server;
    let port = 0;
    const host = {
      /** Addresses from the site's root, since the last build was published. */
      asked: [],
      url: () => `http://127.0.0.1:${port}${BASE}`,
      disconnect: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
      /** Takes every request, and answers none. */
      hang: () => server.removeAllListeners('request'),
      async publish(folder) {
        if (server) await host.disconnect();
        server = await serveSite({ folder, host: '127.0.0.1', port });
        server.prependListener('request', ({ url }) => host.asked.push(url.slice(BASE.length - 1)));
        port = server.address().port;
        host.asked = [];
      },
      /** A copy of the built site, to be changed into another build. */
      async copy() {
        const folder = await mkdtemp(path.join(scratch, 'build-'));
        await cp(FOLDER, folder, { recursive: true });
        return folder;
      },
    };
    await host.publish(FOLDER);
    await use(host);
    await host.disconnect();
    await rm(scratch, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url()),
});
