// A lead is an ordinary link, so its URL gives everyone the same result. The fact that the reader followed it, and with
// which character, is stored for the current tab only.
import { draftOf, setDraft } from '../../browser/store/drafts';

const LEAD = 'lead';

interface FollowedLead {
  href: string;
  /** The inputs that the lead set, including blank ones. */
  carried: string[];
  character?: string;
}

export const saveFollowedLead = (lead: FollowedLead) => setDraft(LEAD, lead);

/** Adds the character in play to the lead that has just been tapped. */
export function saveLeadCharacter(character: string): void {
  const lead = draftOf<FollowedLead>(LEAD);
  if (lead) saveFollowedLead({ ...lead, character });
}

let arrival: { lead?: FollowedLead } | undefined;

/** The lead that opened this page, if any. The first call removes it from storage. */
export function followedLead(): FollowedLead | undefined {
  if (!arrival) {
    const lead = draftOf<FollowedLead>(LEAD);
    arrival = lead?.href === location.href ? { lead } : {};
    setDraft(LEAD);
  }
  return arrival.lead;
}
