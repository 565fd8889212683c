// The rules of each system's character sheet, fetched when they are first needed.
import type { PlaySystem } from '../../lib/play/system';
import { loadOnDemand } from '../loading/on-demand';
import { bySystem } from './files';

/** Returns a loader for one file per system. It caches results, as even a repeated `import()` adds latency. */
export function loaderOf<T>(files: Record<string, () => Promise<T>>): (system: string) => Promise<T> {
  const loaders = new Map(Object.entries(bySystem(files)));
  const loaded = new Map<string, T>();
  return async (system) => {
    const load = loaders.get(system);
    if (!load) throw new Error(`This edition cannot play “${system}”. Update the site.`);
    if (!loaded.has(system)) loaded.set(system, await loadOnDemand('the rules of play', load));
    return loaded.get(system) as T;
  };
}

const systems = import.meta.glob<PlaySystem>('../../lib/*/play/system.ts', { import: 'default' });

/** The ids of the systems that have a character sheet. */
export const PLAYABLE = Object.keys(bySystem(systems));
export const loadSystem = loaderOf(systems);
