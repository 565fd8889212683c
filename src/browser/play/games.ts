// A system's `play` folder holds `system.ts` and `actions.ts`. Each is fetched when it is first needed.
import type { Game } from '../../lib/play/acting';
import type { Actions } from '../../lib/play/action';
import { SHARED_ACTIONS } from '../../lib/play/actions';
import type { System } from '../../lib/play/system';
import { loadLate } from '../late';

const systems = import.meta.glob<System>('../../lib/*/play/system.ts', { import: 'default' });
const actions = import.meta.glob<Actions>('../../lib/*/play/actions.ts', { import: 'default' });

export { PLAYABLE } from './presence';

/** Every action asks for these. Even an import that has arrived costs a task, and the sign of loading a restyle. */
const arrived = new Map<unknown, unknown>();

async function load<T>(files: Record<string, () => Promise<T>>, id: string): Promise<T> {
  const loader = Object.entries(files).find(([file]) => file.split('/')[3] === id)?.[1];
  if (!loader) throw new Error(`This edition cannot play “${id}”. Update the site.`);
  if (!arrived.has(loader)) arrived.set(loader, await loadLate('the rules of play', loader));
  return arrived.get(loader) as T;
}

export const loadSystem = (id: string) => load(systems, id);

/** Given one action that every character has, it leaves out the system's own, which bring all its calculators. */
export async function loadGame(id: string, action = ''): Promise<Game> {
  const [system, own] = await Promise.all([loadSystem(id), action in SHARED_ACTIONS ? {} : load(actions, id)]);
  return { id, system, actions: { ...own, ...SHARED_ACTIONS } };
}
