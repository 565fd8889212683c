import { loadOnDemand } from '../../../browser/loading/on-demand';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import { loadGame } from '../../../browser/play/games';
import { RELOAD, showToast } from '../../../browser/ui/toast';
import type { Move } from '../../../lib/play/system';
import { offerUndoBriefly } from '../../../browser/store/undo-offer';
import { proposeMove } from '../../../lib/play/acting';
import { actorOf } from '../../../lib/play/action';
import { type Applied, apply, withOpponents } from './apply';
import { loadSystem } from '../../../browser/systems/sheets';
import { withId } from '../../../lib/play/inputs';
import { listOf, sheetOf, titleOf } from '../../../lib/play/sheet';
import { KEEP } from '../view';

/** The part of `history.state` that reopens the action dialog after a reload. */
export interface OpenMove {
  move?: Move & { character: string };
}

const loadActionDialog = () => loadOnDemand('the form', () => import('./action-dialog'));

export function followUp({ journal, entry, next }: Applied): unknown {
  return next ? makeMove(journal, next) : offerUndoBriefly(entry.text, { journal, entry: entry.id });
}

async function keep({ system: id, state }: LoadedJournal, { values: { list = '', item } = {} }: Move): Promise<void> {
  const [system, { keepItem }] = await Promise.all([
    loadSystem(id),
    loadOnDemand('the form', () => import('../../cards/keeping')),
  ]);
  const [rules, found] = [system.lists[list], withId(listOf(sheetOf(system, state), list), item)];
  if (rules && found) await keepItem(id, list, found, titleOf(rules, found));
}

/** Applies a move at once if it needs no input, or else opens its dialog. `isReloaded` always opens the dialog. */
export async function makeMove(shown: LoadedJournal, move: Move, isReloaded?: boolean): Promise<unknown> {
  if (move.action === KEEP) return keep(shown, move);
  const [game, journal] = await Promise.all([loadGame(shown.system, move.action), withOpponents(shown)]);
  const action = game.actions[move.action];
  if (!action) return undefined;
  const actor = actorOf(game.system, journal.state);
  const opensForm = action.opensForm?.(actor, move.values ?? {}) ?? Boolean(action.tool);
  if (isReloaded || opensForm || 'impossible' in proposeMove(game, actor, move)) {
    return (await loadActionDialog()).openActionDialog({ game, opened: journal, action, move, isReloaded });
  }
  const outcome = await apply(journal, move.action, (latest) => proposeMove(game, latest, move));
  if (!('impossible' in outcome)) return followUp(outcome);
  return showToast(outcome.impossible, outcome.needsReload ? RELOAD : undefined);
}

/** Preloads the code that this system's moves need. */
export const preloadMoves = (system: string) => Promise.all([loadGame(system), loadActionDialog()]);
