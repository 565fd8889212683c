// Tracks concurrent changes to the same subject: a value, an item or the clock.
import type { Entry } from './entries';
import { areConcurrent, type GameEvent } from './events';
import type { Stored, StoredItem } from './state';

export interface Touch {
  entry: Entry;
  event: GameEvent;
  /** The value that the entry set, or the id of the item that it added. */
  value?: Stored;
  /** The item that the entry removed. */
  item?: StoredItem;
}

/** The most recent changes to each subject within one block. */
export type Touches = Map<string, Touch[]>;

/** Finds the changes that are concurrent with one entry. An entry alone in its block has no rivals. */
export class Rivals {
  constructor(
    private readonly entry: Entry,
    private readonly event?: GameEvent,
    private readonly touches?: Touches,
  ) {}

  /** Returns the most recent changes to a subject, whether or not they are concurrent with this entry. */
  latest(subject: string): readonly Touch[] {
    return this.touches?.get(subject) ?? [];
  }

  /** Returns the changes to a subject that are concurrent with this entry. */
  of(subject: string): Touch[] {
    const { event } = this;
    return event ? this.latest(subject).filter((touch) => areConcurrent(touch.event, event)) : [];
  }

  /** Records that this entry changes a subject, and returns the concurrent changes. */
  touch(subject: string, details?: Pick<Touch, 'value' | 'item'>): Touch[] {
    const { entry, event } = this;
    const rivals = this.of(subject);
    if (event) this.touches?.set(subject, [...rivals, { entry, event, ...details }]);
    return rivals;
  }
}
