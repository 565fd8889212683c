// Part of every page's one script, so it holds only what must run before the rest is fetched.
import { href } from '../address/base';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    connection?: { saveData?: boolean };
  }
}

/** Starts saving the site, or looks for a new build. A failure shows as a missing registration. */
const register = (): Promise<unknown> => navigator.serviceWorker.register(href('/sw.js')).catch(() => undefined);

export async function startOffline(): Promise<void> {
  if (navigator.serviceWorker && !navigator.connection?.saveData) await register();
  // The signal may be gone already, and a page reads as well without its status.
  const status = await import('./status').catch(() => undefined);
  await status?.showOfflineStatus(register);
}
