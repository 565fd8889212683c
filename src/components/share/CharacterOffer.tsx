import { href } from '../../browser/address/links';
import { loadOnDemand } from '../../browser/loading/on-demand';
import type { Outcome } from '../../lib/calculator/calculator';
import { filterValues } from '../../lib/calculator/input';
import type { CalculatorState } from '../../lib/calculator/state';
import { traitsIn } from '../../lib/play/traits';
import { draftOf, setDraft } from '../../browser/store/drafts';
import { PLAYABLE } from '../../browser/systems/sheets';
import { newCharacterDraft } from '../characters/new-character-draft';
import { readLocalCache, playingKey } from '../../browser/store/presence';
import { navigate } from '../../browser/address/dialog-history';
import { isPlainClick } from '../../browser/ui/plain-click';

/** Offers to create a character if none is in play. The form is prefilled with the traits entered here. */
export function CharacterOffer({ state, outcome }: { state: CalculatorState; outcome: Outcome }) {
  const [system = ''] = state.calculator.rule?.split('/') ?? [];
  if (!PLAYABLE.includes(system) || readLocalCache(playingKey(system))) return null;

  const address = `${href('/play/')}?new=${system}`;
  const begin = async (event: MouseEvent) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    const { loadGame } = await loadOnDemand('the rules of play', () => import('../../browser/play/games'));
    const counted = filterValues(state.values, (name) => !outcome.fields[name]?.hidden);
    const draft = newCharacterDraft(system);
    // Keep only the name from an abandoned draft, because its traits may belong to another character.
    setDraft(draft, { name: draftOf(draft)?.name, ...traitsIn((await loadGame(system)).actions, state.name, counted) });
    await navigate(address);
  };
  return (
    <div class="dialog-group">
      <p class="label">Remember these numbers</p>
      <a class="button primary" href={address} onClick={begin}>
        Make a character
      </a>
      <p class="hint">A character fills this system’s calculators, and keeps track of what is spent and owed.</p>
    </div>
  );
}
