import { href } from '../../addresses';

export const searchFile = (name: string) => href(`/pagefind/${name}`);

const asked = new Set<string>();

/** Starts fetching files that would otherwise be asked for one after another. */
export function preload(names: readonly string[]): void {
  for (const name of names) {
    if (asked.has(name)) continue;
    asked.add(name);
    const how = name.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'fetch', crossOrigin: '' };
    document.head.append(Object.assign(document.createElement('link'), how, { href: searchFile(name) }));
  }
}

export const FIRST_FILES = ['catalogue.json', 'pagefind.js', 'wasm.unknown.pagefind'];
