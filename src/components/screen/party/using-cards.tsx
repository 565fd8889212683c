// Puts one of the table's cards in front of a character, or into a calculator.
import { navigate } from '../../../browser/address/dialog-history';
import { href, toolHref } from '../../../browser/address/links';
import { loadStyles } from '../../../browser/loading/styles';
import { readParty } from '../../../browser/play/characters';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import { CALCULATOR_FILES, loadCalculator } from '../../../browser/systems/calculators';
import { linkValues } from '../../../lib/calculator/link';
import { type Card, systemOfCard } from '../../../lib/game-table/cards';
import type { Move } from '../../../lib/play/system';
import { openDialog } from '../../dialog/open-dialog';
import styles from '../../sheet/actions/acting.css?url';
import { makeMove } from '../../sheet/actions/moves';
import { nameOf } from './passing-time';

export async function useCard(card: Card, move: Required<Move>): Promise<unknown> {
  const system = systemOfCard(card);
  const [{ journals }] = await Promise.all([readParty(system), loadStyles(styles)]);
  const act = (journal: LoadedJournal) => makeMove(journal, move);
  const [only, other] = journals;
  if (only && !other && !only.state.values.npc) return act(only);
  const tool =
    CALCULATOR_FILES.has(move.action) &&
    toolHref(move.action, linkValues(await loadCalculator(move.action), move.values));
  if (tool && !only) return navigate(tool);
  return openDialog(`${card.name}: for whom?`, (close) => (
    <div class="destinations">
      {journals.map((journal) => (
        <button class="button" data-system={system} onClick={() => (close(), act(journal))}>
          {nameOf(journal)}
        </button>
      ))}
      {(tool || !only) && (
        <a class="button quiet" href={tool || `${href('/play/')}?new=${system}`}>
          {tool ? 'No character' : 'Make a character'}
        </a>
      )}
    </div>
  ));
}
