// A move from a button: done at once if it needs nothing more, and otherwise filled in on a sheet.
import { loadLate } from '../../../browser/late';
import type { Applied } from '../../../browser/play/characters';
import type { Head } from '../../../browser/play/database';
import { loadGame } from '../../../browser/play/games';
import { showToast } from '../../../browser/toast';
import { actorOf, proposeMove } from '../../../lib/play/acting';
import type { Move } from '../../../lib/play/system';
import { apply, offerUndo, undo } from './apply';

/** What a history entry keeps, so that a reload opens the same sheet again. */
export interface OpenMove {
  move?: Move & { character: string };
}

export const loadActionSheet = () => loadLate('the form', () => import('./action-sheet'));

export function followUp({ head, entry, next }: Applied): unknown {
  return next ? makeMove(head, next) : offerUndo(entry.text, () => undo(head, entry.id));
}

/** `isReloaded`: its sheet was open when the page was reloaded. */
export async function makeMove(head: Head, move: Move, isReloaded?: boolean): Promise<unknown> {
  const game = await loadGame(head.system, move.action);
  const action = game.actions[move.action];
  if (!action) return undefined;
  const actor = actorOf(game.system, head.state);
  if (isReloaded || action.tool || 'impossible' in proposeMove(game, actor, move)) {
    return (await loadActionSheet()).openActionSheet({ game, opened: head, action, move, isReloaded });
  }
  const outcome = await apply(head, move.action, (latest) => proposeMove(game, latest, move));
  return 'impossible' in outcome ? showToast(outcome.impossible) : followUp(outcome);
}
