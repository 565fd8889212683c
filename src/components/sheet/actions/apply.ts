// Saving a change to a character.
import { describeFailure, needsReload } from '../../../browser/store/database';
import type { Head } from '../../../browser/store/heads';
import { changeStore } from '../../../browser/store/journals';
import { tellThisTab } from '../../../browser/store/presence';
import { loadSystem } from '../../../browser/systems/sheets';
import { type Actor, actorOf } from '../../../lib/play/action';
import { entriesOf, type Obstacle, type Proposal } from '../../../lib/play/proposal';

/** A proposal that has been stored, with the character as it left it. */
export type Applied = Proposal & { head: Head };

/** Adds the entry that `propose` gives for the character as it is stored now, which may be ahead of what is shown. */
async function act(
  of: Head,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | Obstacle> {
  const system = await loadSystem(of.system);
  return changeStore([of.system], async (store) => {
    const head = await store.head(of.id);
    const proposal = propose(actorOf(system, head.state));
    return 'impossible' in proposal
      ? proposal
      : { ...proposal, head: await store.append(head, entriesOf(proposal, action)) };
  });
}

export interface NotSaved extends Obstacle {
  needsReload?: boolean;
}

/** Ends once the entry is stored, or with why it is not. */
export async function apply(
  head: Head,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | NotSaved> {
  const outcome = await act(head, action, propose).catch((error) => ({
    impossible: `Not saved. ${describeFailure(error)}`,
    needsReload: needsReload(error),
  }));
  // This tab may be behind, or the browser may have erased the character.
  if ('impossible' in outcome) tellThisTab({ kind: 'character', id: head.id });
  return outcome;
}
