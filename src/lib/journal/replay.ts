import type { Entry } from './entries';
import { applyEffect, isKnown } from './effects';
import { NEW_STATE, type State, withValues } from './state';
import type { System } from '../play/system';
import { undoneEntries } from './undo';

/** The state after one more entry that is no undo. Where it is about something that is gone, its other effects stand. */
export function advance(system: System, before: State, { id, text, effects }: Omit<Entry, 'turn' | 'action'>): State {
  if (!effects.every((effect) => isKnown(system, effect))) return { ...before, unknown: before.unknown + 1 };
  let state = before;
  let isOrphan = false;
  for (const effect of effects) {
    const next = applyEffect(system, state, effect);
    isOrphan ||= !next;
    state = next ?? state;
  }
  const consequences = system.consequences?.(state);
  if (consequences) state = withValues(state, consequences);
  return isOrphan ? { ...state, orphans: [...state.orphans, { id, text }] } : state;
}

/** An entry in its place. */
export interface Moment {
  entry: Entry;
  before: State['values'];
  after: State['values'];
  /** The undo that keeps it from counting. */
  undoneBy?: string;
}

export function replay(system: System, entries: readonly Entry[]): { state: State; moments: Moment[] } {
  const undone = undoneEntries(entries);
  let state = NEW_STATE;
  const moments = entries.map((entry) => {
    const [before, undoneBy] = [state.values, undone.get(entry.id)?.[0]];
    if (!undoneBy) state = advance(system, state, entry);
    return { entry, before, after: state.values, undoneBy };
  });
  return { state, moments };
}
