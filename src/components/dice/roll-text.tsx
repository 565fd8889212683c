import { toolHref } from '../../browser/address/links';
import { rollDie } from '../../browser/dice/roll';
import { logRoll } from '../../browser/store/log';
import { parseDice } from '../../lib/dice/notation';
import { fixedDice, rollOut } from '../../lib/dice/rolling';
import { formatSum, sumTotal, withRoles } from '../../lib/dice/sum';
import { formatNumber } from '../../lib/text/format';
import { Faces } from './Faces';
import { openTray } from './tray';

/** The rule or table that holds these dice: a pin, a rule of a book, or else the page itself. */
const sourceOf = (button: HTMLElement) =>
  (button.closest('article')?.querySelector('h2') ?? document.querySelector('h1'))?.textContent.trim();

/** Rolls the dice that are written on this button. */
export default async function rollText(button: HTMLElement): Promise<void> {
  const parsed = parseDice(button.textContent);
  if (parsed.error !== undefined) throw new Error(parsed.error);
  const sum = parsed.value;
  const written = formatSum(sum);
  const tray = await openTray(`Roll ${written}`);

  const roll = () => {
    const dice = rollOut(fixedDice(...sum.terms), rollDie);
    const faces = dice.map(({ face }) => face);
    const total = formatNumber(sumTotal(sum, faces));
    const values = { dice: written, faces: faces.join(',') };
    tray.show(
      <>
        <Faces dice={withRoles(sum, dice)} />{' '}
        {sum.bonus !== 0 && `${sum.bonus < 0 ? '−' : '+'} ${Math.abs(sum.bonus)} `}= <b class="tray-total">{total}</b>
      </>,
      <>
        <button class="button primary" onClick={roll}>
          Roll again
        </button>
        <a class="button" href={toolHref('dice', values)}>
          See the odds
        </a>
      </>,
    );
    void logRoll({ title: `${sourceOf(button)}: ${written}`, dice, result: total, tool: 'dice', values });
  };
  roll();
  const covered = button.getBoundingClientRect().bottom > tray.element.getBoundingClientRect().top;
  tray.element.classList.toggle('above', covered);
}
