// A system's `play` folder holds `system.ts` and `actions.ts`. Each is fetched when it is first needed.
import type { Game } from '../../lib/play/acting';
import type { Actions } from '../../lib/play/action';
import { SHARED_ACTIONS } from '../../lib/play/actions';
import { loaderOf, loadSystem } from '../systems/sheets';

const loadActions = loaderOf(import.meta.glob<Actions>('../../lib/*/play/actions.ts', { import: 'default' }));

/** If `action` is a shared action, skips loading the system's own actions, which import all its calculators. */
export async function loadGame(id: string, action = ''): Promise<Game> {
  const [system, own] = await Promise.all([loadSystem(id), action in SHARED_ACTIONS ? {} : loadActions(id)]);
  return { id, system, actions: { ...own, ...SHARED_ACTIONS } };
}
