// This is bundled into every page's script, so the status display is loaded on demand.
import { href } from '../../browser/address/base';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    connection?: { saveData?: boolean };
  }
}

/** Installs the service worker or checks for an update. The status detects a failure by the missing registration. */
const register = (): Promise<unknown> => navigator.serviceWorker.register(href('/sw.js')).catch(() => undefined);

export async function startOffline(): Promise<void> {
  if (navigator.serviceWorker && !navigator.connection?.saveData) await register();
  // The connection may already be lost, and the page works without the status.
  const status = await import('./status').catch(() => undefined);
  await status?.showOfflineStatus(register);
}
