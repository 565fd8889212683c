// Cards as they are sent to players or to another GM: each as it stands, with no history and no private note.
import * as z from 'zod/mini';
import type { Effect } from '../journal/effects';
import { count, key } from '../journal/schema';
import { numberOf } from '../journal/amounts';
import type { State } from '../journal/state';
import { type Card, cardFields, cardOf, LONGEST_NAME, LONGEST_NOTE } from './cards';

const text = (longest: number) => z.optional(z.string().check(z.maxLength(longest)));
const days = z.optional(z.int().check(z.gte(0), z.lte(1e9)));
const LONGEST_TEXT = 100_000;

export const sentCard = z.object({
  id: key,
  version: z.optional(count),
  kind: z.string().check(z.maxLength(100)),
  // A merge can number a name past the usual limit, and an older kept result has its calculator's title.
  name: z.string().check(z.maxLength(2 * LONGEST_NAME)),
  note: text(LONGEST_NOTE),
  values: text(LONGEST_TEXT),
  lines: text(LONGEST_TEXT),
  tool: text(100),
  rule: text(200),
  deadline: text(LONGEST_NAME),
  due: days,
  repeat: days,
  done: z.optional(z.boolean()),
  partial: z.optional(z.boolean()),
});
export type SentCard = z.infer<typeof sentCard>;

/** A copy's version is the time of sending. A card that is only being passed on keeps the version that it came with. */
export function toSent(card: Card, now: number): SentCard {
  const fields = cardFields({ ...card, note: card.shared ? card.note : '', shared: false, at: '' });
  const filled = Object.entries(fields).filter(([, value]) => value !== null);
  return { ...Object.fromEntries(filled), id: card.id, version: (!card.edited && card.received) || now } as SentCard;
}

/** Adds the cards that the table lacks, and updates those of which it has an earlier copy. Its own notes stay. */
export function receivingEffects(sent: readonly SentCard[], state: State, at: string): Effect[] {
  const latest = new Map(sent.toSorted((a, b) => (a.version ?? 0) - (b.version ?? 0)).map((card) => [card.id, card]));
  return [...latest.values()].flatMap((theirs): Effect[] => {
    const [{ id, version = 0 }, mine] = [theirs, state.lists.cards?.get(theirs.id)];
    const { note, ...all } = cardFields(cardOf(theirs));
    const fields = Object.fromEntries(Object.entries(all).filter(([name]) => name !== 'shared' && name !== 'at'));
    const values = { ...fields, edited: null, received: version, 'received-note': note };
    if (!mine) return [{ do: 'add', list: 'cards', id, values: { ...values, note, shared: note, at } }];
    if (version <= Math.max(numberOf(mine.received), numberOf(mine.edited))) return [];
    const own = cardOf(mine).note;
    const isOwnNote = own !== '' && own !== (mine['received-note'] ?? '') && own !== note;
    const isJoined = isOwnNote && note && note !== mine['received-note'];
    const notes = isJoined ? { note: `${note}\n${own}` } : isOwnNote ? {} : { note, shared: note };
    return [{ do: 'edit', list: 'cards', id, values: { ...values, ...notes } }];
  });
}
