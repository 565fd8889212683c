import type { ThesaurusEntry } from '../../lib/search/catalogue';
import { keyOf } from '../../lib/search/words';
import { ALIKE, MEANT_BY } from './synonyms';

const list = (text: string) => text.trim().split(/\s+/);

/** Returns each everyday word or phrase with the keys that it may mean. Keys that the site lacks are left out. */
export function thesaurusFor(isOnSite: (key: string) => boolean): ThesaurusEntry[] {
  const groups = ALIKE.split(',').map(list);
  const lines = MEANT_BY.trim()
    .split('\n')
    .map((line) => line.split(':').map(list));
  const pairs = [...groups.map((group) => [group, group]), ...lines].flatMap(([meant = [], said = []]) =>
    said.flatMap((words) => meant.map((word) => ({ words: words.replaceAll('-', ' '), key: keyOf(word) }))),
  );
  const useful = pairs.filter(({ words, key }) => isOnSite(key) && key !== keyOf(words));
  return [...Map.groupBy(useful, ({ words }) => words)].map(([words, meanings]) => [
    words,
    ...new Set(meanings.map(({ key }) => key)),
  ]);
}
