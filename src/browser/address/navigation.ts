import { href } from './base';
import { closeDialogs } from './history';

/** Navigates to a URL. It closes any dialog first, as the dialog's entry would otherwise stay in the history. */
export async function navigate(address: string): Promise<void> {
  await closeDialogs();
  location.assign(address);
}

/** False for a link that was pasted, bookmarked or followed from another site. */
export const cameFromInside = () => document.referrer.startsWith(location.origin + href('/'));
