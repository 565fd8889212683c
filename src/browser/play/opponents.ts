// Two characters on one device who face each other. An item with a `character` field stands for the other one.
import { newId } from '../../lib/journal/entries';
import type { Proposal } from '../../lib/play/proposal';
import { sheetOf } from '../../lib/play/sheet';
import type { PlaySystem } from '../../lib/play/system';
import type { StoreTransaction } from '../store/changes';
import type { LoadedJournal } from '../store/loaded-journal';

const FOLLOW = 'follow';

async function openOpponent(store: StoreTransaction, journal: LoadedJournal, id: string) {
  const opponent = id === journal.id ? undefined : await store.open(id);
  return opponent && 'state' in opponent && opponent.system === journal.system ? opponent : undefined;
}

export const opponentItems = ({ state }: LoadedJournal) =>
  Object.entries(state.lists).flatMap(([list, items]) =>
    [...(items?.values() ?? [])].flatMap((item) =>
      typeof item.character === 'string' ? { list, item, id: item.character } : [],
    ),
  );

/** False once the item has had a change that the opponent's sheet lacks, by hand or on a device without that sheet. */
const isInStep = (journal: LoadedJournal, item: string, opponent: LoadedJournal) =>
  journal.moments.every(
    ({ entry, undoneBy }) =>
      undoneBy ||
      entry.action === FOLLOW ||
      !entry.effects.some((effect) => effect.do === 'edit' && effect.id === item) ||
      opponent.recent.some(({ id }) => id === entry.id),
  );

/** Brings each opponent's numbers up to date from its own sheet, which may have spent or regained points since. */
export async function followOpponents(
  store: StoreTransaction,
  system: PlaySystem,
  journal: LoadedJournal,
): Promise<LoadedJournal> {
  let latest = journal;
  for (const { list, item, id } of opponentItems(journal)) {
    const opponent = await openOpponent(store, journal, id);
    if (!opponent || !isInStep(journal, item.id, opponent)) continue;
    const values = system.opponentFields?.(sheetOf(system, opponent.state)) ?? {};
    if (Object.entries(values).every(([field, value]) => (item[field] ?? 0) === value)) continue;
    const text = `Took ${item.name}’s numbers from their sheet`;
    latest = await store.append(latest, [
      { id: newId(), action: FOLLOW, text, effects: [{ do: 'edit', list, id: item.id, values }] },
    ]);
  }
  return latest;
}

/** Writes the other side of an event to the opponent's journal. Returns the proposal, paired with it if that was done. */
export async function writeOtherSide(
  store: StoreTransaction,
  journal: LoadedJournal,
  action: string,
  proposal: Proposal,
): Promise<Proposal> {
  const { entry, other } = proposal;
  const opponent = other && (await openOpponent(store, journal, other.character));
  if (!other || !opponent) return proposal;
  const effects = other.entry.effects.map((effect) =>
    effect.do === 'add' ? { ...effect, values: { ...effect.values, character: journal.id } } : effect,
  );
  await store.append(opponent, [{ ...other.entry, effects, action, with: journal.id }]);
  return { ...proposal, entry: { ...entry, with: opponent.id } };
}
