import { toolHref } from '../../../browser/address/links';
import type { Game } from '../../../lib/play/acting';
import type { Move } from '../../../lib/play/system';

/** Returns the move for a clicked lead, if the lead points to one of this game's calculators. */
export function moveForClickedLead({ actions }: Game, { target }: Event): (Move & { href: string }) | undefined {
  const link = (target as Element).closest<HTMLAnchorElement>('a.lead');
  const action = Object.keys(actions).find((name) => link?.pathname === toolHref(name));
  return link && action
    ? { action, values: Object.fromEntries(new URLSearchParams(link.search)), href: link.href }
    : undefined;
}
