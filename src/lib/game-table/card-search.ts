import { wordsOf } from '../search/words';
import type { Card } from './cards';

const indexed = new WeakMap<Card, { name: string[]; all: string[] }>();

function wordsIn(card: Card) {
  if (!indexed.has(card)) {
    const name = wordsOf(card.name);
    indexed.set(card, {
      name,
      all: [...name, ...wordsOf([card.kind, card.note, ...card.lines, card.values.about].join(' '))],
    });
  }
  return indexed.get(card) ?? { name: [], all: [] };
}

const hasStart = (words: readonly string[], start: string) => words.some((word) => word.startsWith(start));

/** The cards that have all of these words, or a whole name among them. Those that match by name come first. */
export function findCards(cards: readonly Card[], typed: readonly string[]): Card[] {
  if (typed.length === 0) return [];
  const rank = (card: Card) => {
    const { name, all } = wordsIn(card);
    if (typed.every((word) => hasStart(name, word))) return 3;
    if (name.length > 0 && name.every((word) => typed.includes(word))) return 2;
    return Number(typed.every((word) => hasStart(all, word)));
  };
  const ranked = cards.map((card) => ({ card, rank: rank(card) })).filter(({ rank }) => rank > 0);
  return ranked.toSorted((a, b) => b.rank - a.rank).map(({ card }) => card);
}

/** The typed words that belong to a card's name, which search must not correct. The last may be unfinished. */
export const wordsOfNames = (cards: readonly Card[], typed: readonly string[]) =>
  typed.filter((word, index) =>
    cards.some((card) =>
      index === typed.length - 1 ? hasStart(wordsIn(card).name, word) : wordsIn(card).name.includes(word),
    ),
  );
