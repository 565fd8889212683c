// The rules by which each kind of journal is replayed. A system's are fetched when they are first needed.
import { TABLE, TABLE_RULES } from '../../lib/game-table/table';
import type { Rules } from '../../lib/journal/rules';
import type { System } from '../../lib/play/system';
import { loadLate } from '../loading/on-demand';

const systemOf = (file: string) => file.split('/')[3] ?? '';

/** Fetches one system's file of a kind, once. Even an import that has arrived costs a task, and the sign of loading a restyle. */
export function bySystem<T>(files: Record<string, () => Promise<T>>): (id: string) => Promise<T> {
  const arrived = new Map<string, T>();
  return async (id) => {
    const loader = Object.entries(files).find(([file]) => systemOf(file) === id)?.[1];
    if (!loader) throw new Error(`This edition cannot play “${id}”. Update the site.`);
    if (!arrived.has(id)) arrived.set(id, await loadLate('the rules of play', loader));
    return arrived.get(id) as T;
  };
}

const systems = import.meta.glob<System>('../../lib/*/play/system.ts', { import: 'default' });

export const PLAYABLE = Object.keys(systems).map(systemOf);
export const loadSystem = bySystem(systems);
export const loadRules = async (system: string): Promise<Rules> =>
  system === TABLE ? TABLE_RULES : loadSystem(system);
