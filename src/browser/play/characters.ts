import { TABLE } from '../../lib/game-table/table';
import type { Excerpt, Journal } from '../../lib/journal/entries';
import { changeStore, loadJournals } from '../store/journals';
import { playing, setPlaying } from './playing';
import { atOpenTable, seatAtOpenTable } from './tables';

export const readCharacters = (system?: string) => loadJournals((each) => (system ? each === system : each !== TABLE));

/** The characters of the table in use. */
export const readParty = (system?: string) => readCharacters(system).then(atOpenTable);

/** Puts a character in play if no choice has been stored for its system yet. */
export async function playIfFirst(characters: readonly Excerpt[]): Promise<void> {
  for (const { id, system } of characters) if ((await playing(system)) === undefined) await setPlaying(system, id);
}

/** Saves a new character, or merges into the stored one. `isOwn` means that no other device has it. */
export async function saveCharacter(character: Excerpt, { isOwn = false } = {}): Promise<void> {
  await changeStore([character.system, TABLE], async (store) => {
    const isNew = !(await store.open(character.id));
    await store.merge(character, { isOwn });
    if (isNew) await seatAtOpenTable(store, [character.id]);
  });
  await playIfFirst([character]);
}

export async function deleteCharacter(character: Pick<Journal, 'id' | 'system'>): Promise<void> {
  const { id, system } = character;
  await changeStore([], (store) => store.delete(character));
  const { journals } = await readCharacters(system);
  if (journals.length === 0) await setPlaying(system, undefined);
  else if ((await playing(system)) === id) await setPlaying(system, '');
}
