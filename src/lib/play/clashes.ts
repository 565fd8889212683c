// Notices about problems left by an undo, a merge or a newer edition, with moves that resolve them.
import { present } from '../calculator/answer';
import { formatCount, formatNumber } from '../text/format';
import { numberOf } from '../journal/amounts';
import { valueIn } from '../journal/rules';
import { type Clash, type Mention, sameName, type State, type StoredItem } from '../journal/state';
import type { Attention, List, PlaySystem } from './system';

type TitleOf = (list: List, item: StoredItem) => string;

const quoted = (entries: readonly Mention[]) => entries.map(({ text }) => `“${text}”`).join(' and ');

/** Describes a clash, or returns undefined if later entries have resolved it. */
function describe(system: PlaySystem, state: State, clash: Clash, titleOf: TitleOf): string | undefined {
  const both = quoted(clash.entries);
  if (clash.kind === 'clock') return `One copy set the clock while another passed time: ${both}.`;
  if (clash.kind === 'claim') return `${clash.words}: ${both}.`;
  if (clash.kind === 'value') {
    const declared = system.traits[clash.name] ?? system.counters[clash.name] ?? system.conditions?.[clash.name];
    const what = declared?.label ?? (['name', 'day', 'hour'].includes(clash.name) && `the ${clash.name}`);
    return `Two copies disagree${what ? ` on ${what}` : ''}: ${both}. The second holds.`;
  }
  if (!('list' in clash)) {
    const { label, full = '' } = system.counters[clash.name] ?? {};
    const [value, total] = [valueIn(system, state.values, clash.name), state.values[full]].map(numberOf) as [
      number,
      number,
    ];
    // The counter has since recovered, but the two copies together spent more than it held.
    if (clash.kind === 'below' && label && value >= 0 && clash.entries.length > 1)
      return `${label} fell below 0 after ${both}. The costs stand.`;
    const isAbove = clash.kind === 'above' && state.values[full] && value > total;
    return isAbove ? `${label}: ${formatNumber(value)} of ${formatNumber(total)}, after ${both}.` : undefined;
  }

  const [list, items] = [system.lists[clash.list], state.lists[clash.list]];
  if (!list) return undefined;
  if (clash.kind === 'gone') {
    return clash.item
      ? `Two copies both used the ${list.noun} ${titleOf(list, clash.item)}: ${both}. The costs stand.`
      : `The ${list.noun} that ${both} is about is gone. The costs stand.`;
  }
  const [item, other] = (clash.kind === 'field' ? [clash.id] : clash.ids).map((id) => items?.get(id));
  if (!item) return undefined;
  if (clash.kind === 'field') return `Two copies disagree on the ${list.noun} ${titleOf(list, item)}: ${both}.`;
  return other && sameName(item.name, other.name)
    ? `Two copies each named a ${list.noun} ${titleOf(list, item)}: ${both}.`
    : undefined;
}

/** Notices for counters and traits below 0. These cannot be dismissed: the player must set a new value. */
function overdrawn(system: PlaySystem, state: State): Attention[] {
  const labels = Object.entries({ ...system.traits, ...system.counters });
  return labels.flatMap(([name, { label }]) => {
    const [value, clash] = [numberOf(state.values[name]), state.clashes.get(`range ${name}`)];
    const isCounter = Object.hasOwn(system.counters, name);
    // A trait such as a modifier may well be negative.
    if (value >= 0 || !(isCounter || clash)) return [];
    return {
      text: `${label}: ${formatNumber(value)}${clash ? `, after ${quoted(clash.entries)}` : ''}. The costs stand.`,
      urgent: true,
      move: isCounter
        ? { label: 'Set it', action: 'recount', values: { counter: name } }
        : { label: 'Set it', action: 'set' },
      entries: clash?.entries,
    };
  });
}

export function problemNotices(system: PlaySystem, state: State, titleOf: TitleOf): Attention[] {
  // Two entries that clash over several values get a single notice.
  const notices = new Map<string, Attention>();
  for (const clash of state.clashes.values()) {
    const { entries } = clash;
    const [entry, other] = entries.map(({ id }) => id).toReversed();
    const text = !notices.has(`${entry} ${other}`) && describe(system, state, clash, titleOf);
    const move = { label: 'Let it stand', action: 'acknowledge', values: { entry, ...(other && { other }) } };
    if (text) notices.set(`${entry} ${other}`, { text, entries, move });
  }
  return present([
    ...overdrawn(system, state),
    ...notices.values(),
    state.unknown > 0 && {
      text: `${formatCount(state.unknown, 'entry', 'entries')} from a newer edition: kept, but not counted until you update.`,
    },
  ]);
}
