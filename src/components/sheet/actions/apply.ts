import { describeFailure, needsReload } from '../../../browser/store/database';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import { changeStore } from '../../../browser/store/journals';
import { tellThisTab } from '../../../browser/store/presence';
import { loadSystem } from '../../../browser/systems/sheets';
import { type Actor, actorOf } from '../../../lib/play/action';
import { entriesOf, type Obstacle, type Proposal } from '../../../lib/play/proposal';
import { followOpponents, opponentItems, writeOtherSide } from '../../../browser/play/opponents';

/** A saved proposal, with the character's updated journal. */
export type Applied = Proposal & { journal: LoadedJournal };

/** Appends the entry that `propose` returns for the stored character, which may be newer than the one shown. */
async function appendProposal(
  shown: LoadedJournal,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | Obstacle> {
  const system = await loadSystem(shown.system);
  return changeStore([shown.system], async (store) => {
    const journal = await followOpponents(store, system, await store.load(shown.id));
    const proposal = propose(actorOf(system, journal.state));
    if ('impossible' in proposal) return proposal;
    const own = await writeOtherSide(store, journal, action, proposal);
    return { ...own, journal: await store.append(journal, entriesOf(own, action)) };
  });
}

/** The character with its opponents' numbers up to date, so that a form opens on the right ones. */
export async function withOpponents(journal: LoadedJournal): Promise<LoadedJournal> {
  if (opponentItems(journal).length === 0) return journal;
  const system = await loadSystem(journal.system);
  return changeStore([journal.system], async (store) =>
    followOpponents(store, system, await store.load(journal.id)),
  ).catch(() => journal);
}

export interface NotSaved extends Obstacle {
  needsReload?: boolean;
}

/** Saves a change to a character. Resolves to the saved proposal, or to the reason why it was not saved. */
export async function apply(
  journal: LoadedJournal,
  action: string,
  propose: (actor: Actor) => Proposal | Obstacle,
): Promise<Applied | NotSaved> {
  const outcome = await appendProposal(journal, action, propose).catch((error) => ({
    impossible: `Not saved. ${describeFailure(error)}`,
    needsReload: needsReload(error),
  }));
  // Refresh this tab: its copy may be stale, or the browser may have erased the character.
  if ('impossible' in outcome) tellThisTab({ kind: 'character', id: journal.id });
  return outcome;
}
