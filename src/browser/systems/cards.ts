// Each system's kinds of card, fetched when a table has or makes one.
import type { CardKind, CardKinds } from '../../lib/game-table/card-kind';
import type { Card } from '../../lib/game-table/cards';
import { bySystem } from './files';
import { loaderOf } from './sheets';

const files = import.meta.glob<CardKinds>('../../lib/*/cards.ts', { import: 'default' });
const load = loaderOf(files);
const loaded = new Map<string, CardKind>();

export const SYSTEMS_WITH_CARDS = Object.keys(bySystem(files));

/** Resolves to a system's kinds, by `<system>/<name>`. */
export async function loadKinds(system: string): Promise<[id: string, kind: CardKind][]> {
  const kinds = SYSTEMS_WITH_CARDS.includes(system) ? Object.entries(await load(system)) : [];
  return kinds.map(([name, kind]) => (loaded.set(`${system}/${name}`, kind), [`${system}/${name}`, kind]));
}

export const loadKindsOf = (cards: readonly Pick<Card, 'kind'>[]) =>
  Promise.all([...new Set(cards.map(({ kind }) => kind.split('/')[0] ?? ''))].map(loadKinds));

/** Undefined for a note, a house rule, or a kind that has not been loaded or that this edition lacks. */
export const kindOf = ({ kind }: Pick<Card, 'kind'>) => loaded.get(kind);
