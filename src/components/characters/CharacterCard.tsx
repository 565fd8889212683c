import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount, formatNumber } from '../../lib/text/format';
import { formatHour } from '../../lib/play/journal';
import { visibleCounters, sheetOf } from '../../lib/play/sheet';
import type { PlaySystem } from '../../lib/play/system';
import { Sigil } from '../page/Sigil';
import { loadSystem } from '../../browser/systems/sheets';
import { type State } from '../../lib/journal/state';

const MOST_NOTICES = 2;

interface Props {
  state: State;
  system: string;
  /** The system's rules, if already loaded. Otherwise the card renders once they have loaded. */
  rules?: PlaySystem;
  /** The URL of the character's sheet. */
  href?: string;
  children?: ComponentChildren;
}

/** A summary of a character: its counters, its day and its first notices. */
export function CharacterCard({ system: id, rules, state, href, children }: Props) {
  const [system, setSystem] = useState(rules);
  useEffect(() => void loadSystem(id).then(setSystem), [id]);
  if (!system) return null;
  const sheet = sheetOf(system, state);
  const more = sheet.attention.length - MOST_NOTICES;
  return (
    <li class="character-card" data-system={id}>
      <Sigil name={id} />
      <div>
        <p class="card-name">{href ? <a href={href}>{sheet.name}</a> : sheet.name}</p>
        <p class="hint">
          {sheet.example ? `Example ${system.role}` : system.role}, day {formatNumber(sheet.day)} at{' '}
          {formatHour(sheet.hour)}
        </p>
      </div>
      <p class="card-counters">
        {visibleCounters(system, sheet).map(({ value, unit }) => (
          <span>
            <b>{formatNumber(value)}</b> {unit}
          </span>
        ))}
      </p>
      {sheet.attention.slice(0, MOST_NOTICES).map(({ text, urgent }) => (
        <p class={urgent ? 'card-notice urgent' : 'card-notice'}>{text}</p>
      ))}
      {more > 0 && <p class="card-notice">And {formatCount(more, 'more thing')}.</p>}
      {children}
    </li>
  );
}
