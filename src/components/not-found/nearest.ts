// Finds the page that an unknown address was meant for. Every address here is from the site's root.
import { isOneSlip } from '../../lib/text/typing';

export interface SitePage {
  address: string;
  /** Absent for a page that has moved, which is never suggested. */
  title?: string;
  /** Distinguishes it from other pages with the same title. */
  text?: string;
  system?: string;
}

const MAX_SUGGESTIONS = 5;
/** Shorter text is within one typo of too many others. */
const MIN_TYPO_LENGTH = 4;
/** The share of their letter pairs that two words must have in common to count as similar. */
const MIN_SIMILARITY = 0.5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** `/Tools//Spirit_Combat.html).` is `tools/spirit-combat`. */
function normalise(address: string): string {
  const [link = ''] = address.split(/[)\]>"]/);
  const folders = link.replace(/(\/index)?\.html?\W*$/i, '').split('/');
  return folders
    .map((folder) => wordsOf(folder).join('-'))
    .filter(Boolean)
    .join('/');
}

/** Returns the page whose address matches after normalising, or the only page within one typo of it. */
export function intendedPage(address: string, places: readonly SitePage[]): SitePage | undefined {
  const typed = normalise(address);
  const same = places.find((place) => normalise(place.address) === typed);
  if (same || typed.length < MIN_TYPO_LENGTH) return same;
  const near = places.filter((place) => isOneSlip(typed, normalise(place.address)));
  return near.length === 1 ? near[0] : undefined;
}

/** Returns the words of an address, without its leading system or section. */
export function subjectOf(address: string, places: readonly SitePage[]): string[] {
  const [first = '', ...rest] = normalise(address).split('/');
  const isSection = rest.length > 0 && places.some((place) => place.address === `/${first}/`);
  return wordsOf(isSection ? rest.join() : normalise(address));
}

const bigramsOf = (word: string) => new Set([...` ${word}`].map((letter, index) => letter + (word[index] ?? ' ')));

function similarity(typed: string, word: string): number {
  const [a, b] = [bigramsOf(typed), bigramsOf(word)];
  const share = (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
  if (share >= MIN_SIMILARITY) return share;
  return typed.length >= MIN_TYPO_LENGTH && isOneSlip(typed, word) ? MIN_SIMILARITY : 0;
}

/** Returns the pages most similar to an address, best first, followed by its closest ancestor page. */
export function nearestPages(address: string, places: readonly SitePage[]): SitePage[] {
  const typed = `/${normalise(address)}/`;
  const subject = subjectOf(address, places).slice(0, 12);
  const offered = places.filter(({ title }) => title);
  const scored = offered.map((place) => {
    const words = [...new Set([...subjectOf(place.address, places), ...wordsOf(place.title ?? '')])];
    const shared = subject.reduce((sum, own) => sum + Math.max(0, ...words.map((word) => similarity(own, word))), 0);
    const isInSection = place.address.split('/')[1] === typed.split('/')[1];
    // Ties go to the address's own section, and then to the page with the fewest words in its name.
    return { place, score: shared && shared * (1 + 0.1 * Number(isInSection) + 0.1 / words.length) };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  const alike = scored.filter(({ score }) => score > best / 2).sort((a, b) => b.score - a.score);
  const above = offered.filter((place) => typed.startsWith(place.address));
  above.sort((a, b) => b.address.length - a.address.length);
  return [...new Set([...alike.slice(0, MAX_SUGGESTIONS - 1).map(({ place }) => place), ...above.slice(0, 1)])];
}
