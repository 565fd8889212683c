// A lead is an ordinary link, so its address gives everyone the same result. That the reader followed it, and for which
// character, is passed on within the tab alone.
import { draftOf, setDraft } from '../../browser/store/drafts';

const LEAD = 'lead';

interface FollowedLead {
  href: string;
  /** The inputs that it spoke for, even by leaving them blank. */
  carried: string[];
  character?: string;
}

export const noteLead = (lead: FollowedLead) => setDraft(LEAD, lead);

/** Adds the character in play to the lead that has just been tapped. */
export function noteLeadsCharacter(character: string): void {
  const lead = draftOf<FollowedLead>(LEAD);
  if (lead) noteLead({ ...lead, character });
}

let arrival: { lead?: FollowedLead } | undefined;

/** The lead that opened this page, if one did. It does not outlast the page. */
export function followedLead(): FollowedLead | undefined {
  if (!arrival) {
    const lead = draftOf<FollowedLead>(LEAD);
    arrival = lead?.href === location.href ? { lead } : {};
    setDraft(LEAD);
  }
  return arrival.lead;
}
