import { toolHref } from '../../browser/address/links';
import { parseDice } from '../../lib/dice/notation';
import { formatSum, withRoles } from '../../lib/dice/sum';
import { Faces } from './Faces';
import { openTray } from './tray';
import { rollSum } from '../../browser/dice/roll-sum';

/** The title of the pin, book rule or page that contains these dice. */
const sourceOf = (button: HTMLElement) =>
  (button.closest('article')?.querySelector('h2') ?? document.querySelector('h1'))?.textContent.trim();

/** Rolls the dice that are written on this button. */
export default async function rollText(button: HTMLElement): Promise<void> {
  const parsed = parseDice(button.textContent);
  if (parsed.error !== undefined) throw new Error(parsed.error);
  const sum = parsed.value;
  const tray = await openTray(`Roll ${formatSum(sum)}`);

  const roll = () => {
    const { dice, result, values } = rollSum(sum, sourceOf(button));
    tray.show(
      <>
        <Faces dice={withRoles(sum, dice)} />{' '}
        {sum.bonus !== 0 && `${sum.bonus < 0 ? '−' : '+'} ${Math.abs(sum.bonus)} `}= <b class="tray-total">{result}</b>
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
  };
  roll();
  const covered = button.getBoundingClientRect().bottom > tray.element.getBoundingClientRect().top;
  tray.element.classList.toggle('above', covered);
}
