import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount, formatNumber } from '../../lib/text/format';
import { formatHour } from '../../lib/play/journal';
import { overviewOf, visibleCounters, sheetOf } from '../../lib/play/sheet';
import type { Attention, OverviewItem, PlaySystem } from '../../lib/play/system';
import { Sigil } from '../page/Sigil';
import { loadSystem } from '../../browser/systems/sheets';
import { type State } from '../../lib/journal/state';

/** How many lines a card lists: in a list of characters, and on the GM screen. */
const MOST_LINES = { brief: 2, full: 8 };

const describeDue = ({ day, hour }: NonNullable<OverviewItem['due']>) =>
  `day ${formatNumber(day)}${hour === undefined ? '' : `, ${formatHour(hour)}`}`;

interface Props {
  state: State;
  system: string;
  /** The system's rules, if already loaded. Otherwise the card renders once they have loaded. */
  rules?: PlaySystem;
  /** The URL of the character's sheet. */
  href?: string;
  /** Also shows what a GM would ask, such as open debts. */
  isFull?: boolean;
  children?: ComponentChildren;
}

/** A summary of a character: its counters, its day and its first notices. */
export function CharacterCard({ system: id, rules, state, href, isFull, children }: Props) {
  const [system, setSystem] = useState(rules);
  useEffect(() => void loadSystem(id).then(setSystem), [id]);
  if (!system) return null;
  const sheet = sheetOf(system, state);
  const overview = isFull ? overviewOf(system, sheet).filter(({ isReported }) => !isReported) : [];
  const lines: Attention[] = [
    ...sheet.attention,
    ...overview.map(({ text, due }) => ({ text: due ? `${text}: ${describeDue(due)}` : text })),
  ];
  const most = MOST_LINES[isFull ? 'full' : 'brief'];
  const more = lines.length - most;
  return (
    <li class="character-card" data-system={id}>
      <Sigil name={id} />
      <div>
        <p class="card-name">{href ? <a href={href}>{sheet.name}</a> : sheet.name}</p>
        <p class="hint">
          {sheet.example ? `Example ${system.role}` : system.role}
          {sheet.npc && ' (NPC)'}, day {formatNumber(sheet.day)} at {formatHour(sheet.hour)}
        </p>
      </div>
      <p class="card-counters">
        {visibleCounters(system, sheet).map(({ value, unit }) => (
          <span>
            <b>{formatNumber(value)}</b> {unit}
          </span>
        ))}
      </p>
      {lines.slice(0, most).map(({ text, urgent }) => (
        <p class={urgent ? 'card-notice urgent' : 'card-notice'}>{text}</p>
      ))}
      {more > 0 && <p class="card-notice">And {formatCount(more, 'more thing')}.</p>}
      {children}
    </li>
  );
}
