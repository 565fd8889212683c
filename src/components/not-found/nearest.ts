// Which page an unknown address meant. Every address here is from the site's root.
import { isOneSlip } from '../../lib/text/typing';

export interface Place {
  address: string;
  /** A page that has moved has none, and is never offered. */
  title?: string;
  /** What tells it from another page of the same title. */
  text?: string;
  system?: string;
}

const MOST_OFFERED = 5;
/** Anything shorter is one slip from too much. */
const SHORTEST_SLIP = 4;
/** The share of their pairs of letters that two words must have in common to be alike. */
const ALIKE = 0.5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** `/Tools//Spirit_Combat.html).` is `tools/spirit-combat`. */
function keyOf(address: string): string {
  const [link = ''] = address.split(/[)\]>"]/);
  const folders = link.replace(/(\/index)?\.html?\W*$/i, '').split('/');
  return folders
    .map((folder) => wordsOf(folder).join('-'))
    .filter(Boolean)
    .join('/');
}

/** The page that was plainly meant, if there is just one. */
export function meantPlace(address: string, places: readonly Place[]): Place | undefined {
  const typed = keyOf(address);
  const same = places.find((place) => keyOf(place.address) === typed);
  if (same || typed.length < SHORTEST_SLIP) return same;
  const near = places.filter((place) => isOneSlip(typed, keyOf(place.address)));
  return near.length === 1 ? near[0] : undefined;
}

/** What an address is about: its words, without the system or section that it begins with. */
export function subjectOf(address: string, places: readonly Place[]): string[] {
  const [first = '', ...rest] = keyOf(address).split('/');
  const isSection = rest.length > 0 && places.some((place) => place.address === `/${first}/`);
  return wordsOf(isSection ? rest.join() : keyOf(address));
}

const pairsOf = (word: string) => new Set([...` ${word}`].map((letter, index) => letter + (word[index] ?? ' ')));

function likeness(typed: string, word: string): number {
  const [a, b] = [pairsOf(typed), pairsOf(word)];
  const share = (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
  if (share >= ALIKE) return share;
  return typed.length >= SHORTEST_SLIP && isOneSlip(typed, word) ? ALIKE : 0;
}

/** The pages most like an address, best first, and then the nearest page above it. */
export function nearestPlaces(address: string, places: readonly Place[]): Place[] {
  const typed = `/${keyOf(address)}/`;
  const subject = subjectOf(address, places).slice(0, 12);
  const offered = places.filter(({ title }) => title);
  const scored = offered.map((place) => {
    const words = [...new Set([...subjectOf(place.address, places), ...wordsOf(place.title ?? '')])];
    const shared = subject.reduce((sum, own) => sum + Math.max(0, ...words.map((word) => likeness(own, word))), 0);
    const isInSection = place.address.split('/')[1] === typed.split('/')[1];
    // Among equals, the address's own section comes first, and then the page with least else in its name.
    return { place, score: shared && shared * (1 + 0.1 * Number(isInSection) + 0.1 / words.length) };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  const alike = scored.filter(({ score }) => score > best / 2).sort((a, b) => b.score - a.score);
  const above = offered.filter((place) => typed.startsWith(place.address));
  above.sort((a, b) => b.address.length - a.address.length);
  return [...new Set([...alike.slice(0, MOST_OFFERED - 1).map(({ place }) => place), ...above.slice(0, 1)])];
}
