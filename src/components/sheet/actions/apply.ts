import { describeFailure, needsReload } from '../../../browser/store/database';
import type { Head } from '../../../browser/store/heads';
import { changeStore } from '../../../browser/store/journals';
import { tellThisTab } from '../../../browser/store/presence';
import { loadSystem } from '../../../browser/systems/sheets';
import { type Actor, actorOf } from '../../../lib/play/action';
import { entriesOf, type Obstacle, type Proposal } from '../../../lib/play/proposal';

/** A saved proposal, with the character's updated journal. */
export type Applied = Proposal & { head: Head };

/** Appends the entry that `propose` returns for the stored character, which may be newer than the one shown. */
async function appendProposal(
  shown: Head,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | Obstacle> {
  const system = await loadSystem(shown.system);
  return changeStore([shown.system], async (store) => {
    const head = await store.head(shown.id);
    const proposal = propose(actorOf(system, head.state));
    return 'impossible' in proposal
      ? proposal
      : { ...proposal, head: await store.append(head, entriesOf(proposal, action)) };
  });
}

export interface NotSaved extends Obstacle {
  needsReload?: boolean;
}

/** Saves a change to a character. Resolves to the saved proposal, or to the reason why it was not saved. */
export async function apply(
  head: Head,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | NotSaved> {
  const outcome = await appendProposal(head, action, propose).catch((error) => ({
    impossible: `Not saved. ${describeFailure(error)}`,
    needsReload: needsReload(error),
  }));
  // Refresh this tab: its copy may be stale, or the browser may have erased the character.
  if ('impossible' in outcome) tellThisTab({ kind: 'character', id: head.id });
  return outcome;
}
