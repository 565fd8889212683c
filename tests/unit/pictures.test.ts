import { fromHtml } from 'hast-util-from-html';
import { describe, expect, test } from 'vitest';
import { blocksOf } from '../../src/build/export/blocks';
import { CALCULATOR_ART, OPENINGS, PICTURES, TABLE_ART } from '../../src/components/pictures/catalogue';
import { evaluate } from '../../src/lib/calculator/calculator';
import throwCalculator from '../../src/lib/druid/calculators/throw';
import node from '../../src/lib/shaman/calculators/node';
import { TABLES } from '../../src/lib/systems';

const lettering = ({ scene }) => [...scene.strokes.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const reading = (parts) => parts?.map(({ label, text, note }) => [label, text, note].filter(Boolean).join(' '));
const drawn = (calculator, query) => evaluate(calculator, Object.fromEntries(new URLSearchParams(query))).drawn;

describe('a plate’s figures', () => {
  test('IP at 250 a day are the Instress Table’s, before and after each midnight', () => {
    const midnights = '250 125 375 188 438 219 469 234 484 242 492 246 496 248';
    expect(lettering(PICTURES['druid/midnights']).join(' ')).toContain(`${midnights} limit: 500`);
  });

  test('the ladder has each reaction’s totals, and its ways in 36', () => {
    expect(lettering(PICTURES['anima/ladder']).join(' ')).toBe(
      '2 Fury 2.8% 3–5 Indifference 25.0% 6–8 Negotiation 44.4% 9–11 Acquiescence 25.0% 12 Transcendence 2.8%',
    );
  });

  test('each Cycle has its own plant', () => {
    const { parts } = PICTURES['druid/cycles'];
    expect(parts.map(({ label }) => label)).toEqual([
      'Sered: privet',
      'Yribt: holly',
      'Ranian: ivy',
      'Druid: mistletoe',
    ]);
  });

  test('the pipeline is the rule’s worked example', () => {
    expect(reading(PICTURES['druid/pipeline'].parts).join(', ')).toBe(
      'Roll 13, Pluses +11 = 24, Ratio ×2/3 = 16, Minuses −2 = 14, Throw 14 meets 13',
    );
  });

  test('a command costs 1 MP, and a loose spirit roams a metre for each point of POW', () => {
    expect(reading(PICTURES['binding/states'].parts).join()).toMatch(/ 1 MP .* 1 metre /);
  });
});

// DrL 4 gives +8 and Spell Level 3 gives −3.
test.each([
  ['', 'If you roll 8, Pluses +5 = 13, Ratio ×1 = 13, Minuses 0 = 13, Throw 13 meets 13'],
  ['roll=12&one-handed=1&ist=2', 'Roll 12, Pluses +5 = 17, Ratio ×2/3 = 11.33, Minuses −2 = 9.33, Throw 9.33 under 13'],
  ['roll=16&cap=15', 'Roll 16, Pluses +5 = 21, Ratio ×1 = 21, Minuses 0 = 21, Max. Throw 15 meets 13'],
  ['target=30', 'If you roll 18, Pluses +5 = 23, Ratio ×1 = 23, Minuses 0 = 23, Throw 23 under 30'],
  ['medium=oak', undefined],
])('the Throw’s pipeline with %s', (query, expected) => {
  expect(reading(drawn(throwCalculator, `drl=4&level=3&${query}`))?.join(', ')).toBe(expected);
});

test('a node’s Runes are drawn under the GM’s names', () => {
  expect(drawn(node, 'rolls=7,8,4,9,2&names=Heat').map(({ art, label }) => `${art}: ${label}`)).toEqual([
    'subrune: Heat',
    'other: Other Rune',
    'chaos: Chaos',
  ]);
});

test.each([
  ['shaman/node-elements', 1, []],
  ['shaman/node-powers', 2, []],
  ['shaman/node-forms', 3, ['combination']],
])('every Rune of %s has the same sign in its row and in a result', (id, overall, undrawn) => {
  const { rows } = TABLES.find((table) => table.id === id);
  expect(rows.filter((row) => !TABLE_ART[id][row.id]).map((row) => row.id)).toEqual(undrawn);
  for (const row of rows.filter((row) => !undrawn.includes(row.id))) {
    const faces = [overall, row.roll[0], ...(row.id === 'subrune' ? [6] : [])];
    const [{ art }] = drawn(node, `rolls=${faces}`);
    expect(CALCULATOR_ART.node[art], row.id).toBe(TABLE_ART[id][row.id]);
  }
});

test('no drawing has what a book, a pin or the policy would break, and every scene has words', () => {
  const scenes = [...Object.values(OPENINGS), ...Object.values(PICTURES).flatMap(({ scene }) => scene ?? [])];
  const others = [
    ...Object.values(PICTURES).flatMap(({ parts }) => parts.flatMap(({ drawing }) => drawing ?? [])),
    ...Object.values(CALCULATOR_ART).flatMap(Object.values),
  ];
  for (const { strokes } of [...scenes, ...others]) expect(strokes).not.toMatch(/ (id|style)=|url\(|NaN|undefined/);
  expect(scenes.filter(({ alt }) => !alt)).toEqual([]);
});

test('a picture is exported as its words', () => {
  const html = `<p>Before.</p><figure class="picture"><figcaption>A week</figcaption>
    <svg aria-label="IP climb."><text>250</text></svg>
    <ul><li><svg aria-hidden="true"><text>you</text></svg><div><a href="#day">By day</a> They rise.</div></li></ul></figure>`;
  expect(blocksOf(fromHtml(html, { fragment: true }), new URL('https://example.org/rule/'))).toEqual([
    { kind: 'rule', markdown: 'Before.' },
    { kind: 'rule', title: 'A week', markdown: 'IP climb.\n\n- [By day](https://example.org/rule/#day) They rise.' },
  ]);
});
