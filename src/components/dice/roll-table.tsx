import { toolHref } from '../../browser/address/links';
import { MARK } from '../../content/ruled';
import { rollAndLog } from '../../browser/dice/roll';
import { diceTotal, droppedIndex, formatDice } from '../../lib/dice/dice';
import { fixedDice, type RollDie, rollOut } from '../../lib/dice/rolling';
import { rowFor, type TableWay } from '../../lib/rules/table';
import { Faces } from './Faces';
import { calculatorForRoll, type RollData } from './table-roll';
import { openTray } from './tray';

function cellText(cell: Element): string {
  const ruled = cell.querySelector('.ruled')?.firstChild;
  return ruled ? `${ruled.textContent}${MARK}` : cell.textContent.trim();
}

/** Highlights a row, and scrolls it into view above the tray, even inside a scrolling pin. */
function highlight(row: HTMLTableRowElement, tray: HTMLElement): void {
  row.parentElement?.querySelector('[aria-current]')?.removeAttribute('aria-current');
  row.parentElement?.classList.add('rolled');
  row.setAttribute('aria-current', 'true');
  row.scrollIntoView({ block: 'nearest' });
  const { top, bottom } = row.getBoundingClientRect();
  const gap = 16;
  scrollBy(0, Math.min(top - gap, Math.max(0, bottom + gap - tray.getBoundingClientRect().top)));
}

/** Rolls on the table that contains this button. Rows are matched by index, as the GM screen and books change ids. */
export default async function rollTable(button: HTMLElement): Promise<void> {
  const data: RollData = JSON.parse(button.dataset.roll ?? '');
  const { caption, question, ways } = data;
  const rowElements = button.closest('[data-table]')?.querySelector('tbody')?.rows ?? [];
  const rows = [...rowElements].map((element, index) => ({ element, roll: data.rows[index] }));
  const tray = await openTray(caption);

  const buttons = (rolled?: TableWay) =>
    ways.map((way) => (
      <button class={way === rolled ? 'button primary' : 'button'} onClick={() => roll(way)}>
        {way.label ?? 'Roll again'}
      </button>
    ));

  function pickRow(way: TableWay, rollDie: RollDie) {
    const dice = rollOut(fixedDice(way.dice), rollDie);
    const faces = dice.map(({ face }) => face);
    const total = diceTotal(way.dice, faces);
    const { element } = rowFor(rows, total);
    const [name = '', ...details] = [...element.querySelectorAll('td')].map(cellText);
    return { dice, faces, total, element, name, details, ...calculatorForRoll(data, way, faces) };
  }

  function roll(way: TableWay): void {
    const title = way.label ? `${caption} (${way.label})` : caption;
    const { dice, faces, total, element, name, details, tool, values } = rollAndLog(
      (rollDie) => pickRow(way, rollDie),
      (picked) => ({ ...picked, title, result: `${picked.total}: ${picked.name}` }),
    );
    tray.show(
      <>
        <Faces dice={dice.map((die, index) => ({ ...die, dropped: index === droppedIndex(way.dice, faces) }))} /> ={' '}
        <b class="tray-total">{total}</b>{' '}
        <a class="hint" href={toolHref(tool, values)}>
          {formatDice(way.dice)}
        </a>
        <p>
          <b>{name}</b> {details.join(' ')}
        </p>
      </>,
      buttons(way),
    );
    highlight(element, tray.element);
  }

  const [only, ...others] = ways;
  if (only && others.length === 0) roll(only);
  else tray.show(<p>Choose the {question?.toLowerCase()} to roll.</p>, buttons());
}
