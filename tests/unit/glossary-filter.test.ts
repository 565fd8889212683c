import { expect, it } from 'vitest';
import { filterTerms } from '../../src/components/glossary/match';

const TERMS = [
  { name: 'fetch', definition: 'A shaman’s other side.' },
  { name: 'MP magic points', definition: 'What a fetch spends.' },
];

it.each([
  [' ', ['fetch', 'MP magic points']],
  ['FET', ['fetch']],
  ['points, magic', ['MP magic points']],
  ['m.p.', ['MP magic points']],
  ['MPs', ['MP magic points']],
  ["shaman's", ['fetch']],
  ['etch', []],
])('"%s" leaves %j', (typed, names) => expect(filterTerms(TERMS, typed).map(({ name }) => name)).toEqual(names));
