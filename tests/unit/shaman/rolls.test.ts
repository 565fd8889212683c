import { expect, test } from 'vitest';
import { open } from '../../support/calculators';

test.each([
  // 45 + 3 × 10. A special is 75 ÷ 5 = 15 or less.
  ['skill-roll?skill=45&ceremony=3&roll=15', { chance: '75%', odds: '75.0%', result: 'Special' }],
  ['skill-roll?skill=20&bonus=-30&roll=5', { chance: '−10%', odds: '5.0%', result: 'Success' }],
  ['skill-roll?skill=120&roll=96', { odds: '95.0%', result: 'Failure' }],
  ['skill-roll?skill=42&bonus=5&ceremony=1&wanted=80', { 'ceremony-needed': '4' }],
  ['skill-roll?skill=90&wanted=80', { 'ceremony-needed': '0' }],
  ['skill-roll?skill=45&ceremony=x&roll=15', { chance: undefined, result: undefined }],

  ['resistance-roll?active=14&passive=16&attack=3&roll=55', { odds: '55.0%', result: 'Overcome' }],
  ['resistance-roll?active=18&passive=10&defense=2&roll=81', { odds: '80.0%', result: 'Resisted' }],
  ['resistance-roll?active=1&passive=40&roll=5', { odds: '5.0%', result: 'Overcome' }],
  // Draw Spirit takes a spirit out of a fight only if it leads by 10.
  ['resistance-roll?active=15&passive=19&draw=1&opponent=9', { odds: '30.0%' }],
  ['resistance-roll?active=15&passive=19&draw=1&opponent=10&roll=1', { odds: undefined, result: undefined }],
  ['resistance-roll?active=15&passive=19&draw=1&kind=bound', { odds: undefined }],
  ['resistance-roll?active=15&passive=19&kind=bound', { odds: '30.0%' }],

  ['banish-spirit?points=3&mp=15&enemy=17&roll=41', { odds: '40.0%', result: 'Resisted', loses: '3 MP', left: '14' }],
  ['banish-spirit?points=3&mp=15&enemy=17&roll=41&faces=6,6,6', { loses: '3 MP' }],
  ['banish-spirit?points=2&mp=15&attack=2&enemy=17&roll=50&faces=6,3', { result: 'Overcome', loses: '9 MP' }],
  ['banish-spirit?points=2&mp=15&enemy=7&roll=50&total=12', { loses: '12 MP', left: '0' }],
  ['banish-spirit?points=2&mp=15&enemy=10&roll=5', { result: 'Overcome', loses: undefined }],
  ['banish-spirit?points=2&mp=15&enemy=10&roll=5&faces=1,2,3', { loses: undefined }],
  ['banish-spirit?points=2&mp=15&enemy=10&roll=5&blocked=1', { odds: '0.0%', result: 'Blocked', loses: '0 MP' }],

  // Temuchin's bands are 12 or less, 13–21 and 22 or more.
  ['second-sight?pow=17&target=12', { sight: 'Weaker' }],
  ['second-sight?pow=17&target=13', { sight: 'Similar' }],
  ['second-sight?pow=17&target=21', { sight: 'Similar' }],
  ['second-sight?pow=17&target=22', { sight: 'Stronger' }],
  ['second-sight?pow=16&target=16&mp=27', { 'mp-band-10': '27–36', 'mp-band-5': '27–31' }],
  ['second-sight?pow=17&target=17&mp=1', { 'mp-band-10': '0–6', 'mp-band-5': '0–1' }],

  [
    'rarity?spirit=wraith&difficulty=40&strange=1&skill=70&mp=5',
    { difficulty: '40', chance: '35%', rarity: undefined },
  ],
  ['rarity?difficulty=0&skill=70&roll=71', { chance: '70%', result: 'Failure' }],
  ['rarity?spirit=ghost&affinity=1&difficulty=9&skill=70', { odds: '61.0%' }],
  ['rarity?spirit=wraith&difficulty=x&skill=70', { difficulty: undefined, chance: undefined }],
])('%s', (link, shown) => expect(open(link).shown).toMatchObject(shown));

test('enhanced Second Sight at POW 16 has the source’s bands', () => {
  const bands = Array.from({ length: 26 }, (_, at) => open(`second-sight?pow=16&target=${at + 1}`).shown['pow-band']);
  expect([...new Set(bands)]).toEqual(['1–5', '6–10', '11–15', '16', '17–21', '22–26']);
});

test('Second Sight’s bands hold a POW of 0', () => {
  const note = (pow) => open(`second-sight?pow=${pow}&target=0`).results[0].note;
  expect([note(5), note(3)]).toEqual(['POW 0 or less', 'POW 0–7']);
});
