import { describe, expect, it } from 'vitest';
import { citeSections } from '../../../src/content/sections';
import { plainText, readShortText } from '../../../src/content/ruled';
import { ruledFaults } from '../../../src/content/ruled-faults';
import { rulingFileSchema, termSchema } from '../../../src/content/schemas';

const ID = 'druid/throw';
const RULED = '<Ruled by="usual">10 + Spell Level</Ruled>';

function faults({
  summary = `Reach ${RULED}.`,
  body = RULED,
  definition = 'A roll.',
  cell = '1',
  facts,
  rule,
  ruling,
}) {
  const entry = { body: `${body} <Table id="druid/t" />`, data: { summary, facts } };
  const system = {
    id: 'druid',
    entry: { data: { compare: {} } },
    rules: [{ id: ID, file: 'a.mdx', summary: plainText(summary), entry, ...rule }],
    terms: [{ slug: 't', file: 'g.yaml', rule: ID, written: definition }],
    rulings: [{ id: 'druid/usual', slug: 'usual', file: 'r.yaml', kind: 'outcome', summaries: [ID], ...ruling }],
  };
  return ruledFaults([system], [{ id: 'druid/t', rows: [{ id: 'a', cells: [cell] }] }]);
}

it('marks the words that rest on an outcome, and no others, in words that travel with the text', () => {
  const rulings = [
    { slug: 'usual', kind: 'outcome' },
    { slug: 'exact', kind: 'reading' },
  ];
  expect(readShortText(`Reach ${RULED}, <Ruled by="exact">unrounded</Ruled>.`, 'druid', rulings)).toEqual({
    text: 'Reach 10 + Spell Level (site ruling), unrounded.',
    restsOn: ['druid/usual'],
  });
});

describe('the check of marks', () => {
  it('passes words that say what they rest on', () => {
    expect(faults({ definition: RULED, cell: { text: '10 + Spell Level', ruling: 'druid/usual' } })).toEqual([]);
  });

  const echo = '"10 + Spell Level" rests on the ruling usual, so mark it';
  it.each([
    [{ summary: 'Reach ten more.' }, 'a.mdx: summary: it rests on a ruling, so needs <Ruled by="usual">'],
    [{ ruling: { summaries: [] } }, 'r.yaml: usual.summaries: add druid/throw, which is marked with it'],
    [{ summary: 'Reach 10 + spell level.', ruling: { summaries: [] } }, `a.mdx: summary: ${echo}`],
    [{ definition: 'Usually 10 + Spell Level.' }, `g.yaml: t.definition: ${echo}`],
    [{ cell: '10 + Spell Level' }, `src/lib/druid: table druid/t: rows.a: ${echo}`],
    [{ definition: '<Ruled by="gone">A roll</Ruled>' }, 'g.yaml: t.definition: there is no ruling "druid/gone"'],
    [
      { summary: 'Roll.', ruling: { kind: 'note', summaries: undefined } },
      'a.mdx: usual is only a note, which is never marked',
    ],
    [{ facts: { Roll: '10 + Spell Level' } }, `a.mdx: facts.Roll: ${echo}`],
    [
      { summary: `${'Roll '.repeat(35)}${RULED}.` },
      'a.mdx: summary: use at most 40 words, and move numbers into facts',
    ],
    [{ rule: { optionalChapter: 'Cults' } }, 'a.mdx: summary: say that the rule is optional'],
  ])('refuses %j', (change, fault) => expect(faults(change)).toEqual([fault]));
});

describe('the schemas', () => {
  const ruling = { title: 'a', source: 'a', site: 'a', why: 'a', rules: [ID] };
  const messages = (schema, data) => schema.safeParse(data).error?.issues.map(({ message }) => message) ?? [];

  it.each([
    [{}, [/^Give the ruling a kind: outcome .* reading .* note/]],
    [{ kind: 'reading' }, [/If none does, write \[]$/]],
    [{ kind: 'outcome', summaries: ['druid/media'] }, [/one of its rules/]],
    [{ kind: 'note' }, []],
  ])('judge a ruling with %j', (fields, expected) => {
    expect(messages(rulingFileSchema, { a: { ...ruling, ...fields } })).toEqual(
      expected.map((words) => expect.stringMatching(words)),
    );
  });

  it.each([
    [`<Ruled by="a">${'x'.repeat(246)}</Ruled>`, 0],
    [`<Ruled by="a">${'x'.repeat(247)}</Ruled>`, 1],
    ['Ten (site ruling).', 1],
    ['<Ruled by="a">Ten.', 1],
  ])('count a mark’s words, and refuse one that names no ruling: %#', (definition, count) => {
    expect(messages(termSchema, { term: 'a', rule: ID, definition })).toHaveLength(count);
  });
});

it.each([
  [[], ''],
  [['9.2'], 'In the original: section 9.2.'],
  [['Taboos', '2) Then Worship It'], 'In the original: “Taboos” and “2) Then Worship It”.'],
])('cites %j', (sections, words) => expect(citeSections(sections)).toBe(words));
