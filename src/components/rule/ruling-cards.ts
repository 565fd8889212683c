import { savedSwitches, saveSwitch } from '../../browser/store/switches';
import { defaultOption } from '../../lib/rules/switch';
import { readTable, watchTable } from '../../browser/store/table';
import { type GameTable } from '../../lib/game-table/table';
import { ALL_SWITCHES } from '../../browser/systems/switches';
import { showHouseRulesOnPage } from '../cards/house-rules';

/** Updates the page's text and switch buttons to match the table's rulings and house rules. */
function showSwitches(table: GameTable): void {
  const saved = savedSwitches(table);
  // switch-styles.ts has the styles that read this.
  document.documentElement.dataset.switches = Object.entries(saved).join(' ') || ' ';
  showHouseRulesOnPage(table.cards);
  for (const ruling of ALL_SWITCHES) {
    const { name } = ruling;
    const chosen = saved[name] ?? defaultOption(ruling);
    for (const button of document.querySelectorAll<HTMLButtonElement>(`[data-switch="${name}"]`)) {
      button.setAttribute('aria-pressed', String(button.classList.toggle('primary', button.value === chosen)));
    }
  }
}

watchTable(showSwitches);

export default async function flip(button: HTMLElement): Promise<void> {
  const before = button.getBoundingClientRect().top;
  const isSaved = await saveSwitch(button.dataset.switch ?? '', button.getAttribute('value') ?? '');
  if (isSaved) showSwitches(await readTable());
  // The text above may have changed length, and the button must stay under the finger.
  scrollBy({ top: button.getBoundingClientRect().top - before, behavior: 'instant' });
}
