// What other copies did meanwhile to the same value, item or clock.
import type { Entry } from './entries';
import { areConcurrent, type GameEvent } from './events';
import type { Stored, StoredItem } from './state';

export interface Touch {
  entry: Entry;
  event: GameEvent;
  /** What it set, or the id of what it added. */
  value?: Stored;
  /** What it removed. */
  item?: StoredItem;
}

/** For one block: by subject, the last touch of it on each run. */
export type Touches = Map<string, Touch[]>;

/** One entry's view of the touches. An entry that is a block of its own has no event, and no rivals. */
export class Rivals {
  constructor(
    private readonly entry: Entry,
    private readonly event?: GameEvent,
    private readonly touches?: Touches,
  ) {}

  /** The latest touches of this subject, whether or not this entry's author knew of them. */
  latest(subject: string): readonly Touch[] {
    return this.touches?.get(subject) ?? [];
  }

  /** Those that its author did not know of. */
  of(subject: string): Touch[] {
    const { event } = this;
    return event ? this.latest(subject).filter((touch) => areConcurrent(touch.event, event)) : [];
  }

  /** Notes this entry's own touch, and returns its rivals. */
  touch(subject: string, details?: Pick<Touch, 'value' | 'item'>): Touch[] {
    const { entry, event } = this;
    const rivals = this.of(subject);
    if (event) this.touches?.set(subject, [...rivals, { entry, event, ...details }]);
    return rivals;
  }
}
