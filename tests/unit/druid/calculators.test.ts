import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../src/lib/calculator/calculator';
import { formatQuery } from '../../../src/lib/calculator/query';
import { open } from '../../support/calculators';
import { testLinks, warningsOf } from './links';

function followLead(link) {
  const [{ tool, values }] = open(link).leads;
  return open(tool + formatQuery(values)).shown;
}

describe('overlearning', () => {
  testLinks([
    ['overlearn?spells=9&commands=1&capacity=8', { used: '11 LL', excess: '3 LL', penalty: '−2', room: '1 LL' }],
    ['overlearn?spells=10&capacity=8', { excess: '2 LL', penalty: '−1', room: '0 LL' }],
    ['overlearn?spells=8&capacity=8', { penalty: '0', room: '0 LL' }],
    ['overlearn?spells=5&commands=0&capacity=8', { used: '5 LL', excess: '0 LL', penalty: '0', room: '3 LL' }],
    ['overlearn?spells=5&commands=2', { used: '9 LL', penalty: undefined }],
    ['overlearn?spells=-3&commands=0&capacity=8', { used: undefined, penalty: undefined, refused: ['spells'] }],
    ['overlearn?level=5', { hours: '40 h' }],
    ['overlearn?level=5&scroll=1&studied=33', { hours: '44 h', learnt: '3/4' }],
    ['overlearn?level=5&ult=100&studied=120', { hours: '100 h', learnt: '1' }],
    ['overlearn?level=5&ult=0.5', { hours: undefined, refused: ['ult'] }],
    ['overlearn?drl=2.9999', { 'may-learn': 'None yet' }],
    ['overlearn?drl=7', { 'may-learn': 'Sered, Yribt and Ranian' }],
  ]);

  test('gives a Command’s hours from a scroll', () => {
    const [{ items }] = open('overlearn?drl=5&scroll=1').listings;
    expect(items.map(({ text }) => text)).toEqual(['Level 3, 66 hours', 'Level 5, 110 hours']);
  });

  test('leads into the throw', () => {
    const shown = followLead('overlearn?spells=9&commands=1&capacity=8&drl=5&level=2&studied=8');
    expect(shown).toMatchObject({ plus: '+8', minus: '−2', ratio: '1/2' });
  });
});

describe('instress', () => {
  const woods = 'instress?drl=7&chmod=3&culture=woodlands&subject=trees';
  testLinks([
    [`${woods}&times=50&days=1`, { isc: '1', each: '5', total: '250', ceiling: '500 IP' }],
    [`${woods}&times=50&days=7`, { total: '496.09' }],
    [`${woods}&times=50&days=10000`, { total: '500' }],
    [`${woods}&circs=0.2&ist=3`, { each: '0', total: undefined }],
    [`${woods}&circs=x`, { isc: '1', each: undefined, refused: ['circs'] }],
    [`${woods}&ic=7`, { each: '7' }],
    [`${woods}&st=10&dx=6&co=8&bt=4&mn=2`, { ic: '5.5', each: '5.5' }],
    [`${woods}&st=10`, { each: undefined }],
    [
      'instress?drl=4.625&chmod=2&culture=deserts&subject=sand-dunes&circs=1.5&sp-breaks=1&ist=2',
      { isc: '0.6625', each: '3.98' },
    ],
    ['instress?drl=1&chmod=-3&culture=seas&subject=fish', { isc: '−0.2', each: '0' }],
    ['instress?drl=5&chmod=-1.5', { isc: '0.35' }],
    ['instress?drl=5', { isc: '0.5', each: undefined }],
  ]);

  test('charts the total day by day', () => {
    const [{ points }] = open(`${woods}&times=8&days=2`).charts;
    expect(points.map(({ size }) => size)).toEqual([40, 60, 70, 75, 77.5, 78.75, 79.375]);
    expect(points.findIndex(({ marked }) => marked)).toBe(1);
  });
});

describe('media', () => {
  testLinks([
    ['media?harvest=both-golden&festival=1&drl=20', { bonus: '+13', usable: '+13' }],
    ['media?harvest=both-golden&festival=1&moons=1&drl=4.5', { bonus: '+12', usable: '+4.5' }],
    ['media?harvest=both-golden&festival=1&moons=2&off-cycle=1&drl=9', { bonus: '+5', usable: '+5' }],
    ['media?harvest=given&festival=1&drl=3', { bonus: '+1', usable: '+1' }],
    ['media?harvest=picked&moons=5', { bonus: '+0', usable: undefined }],
    ['media?harvest=sickle&drl=41', { bonus: '+3', usable: undefined, refused: ['drl'] }],
  ]);

  test('says why a gift gains nothing from the festival', () => {
    expect(warningsOf('media?harvest=given&festival=1')).toMatch(/yourself/);
  });

  test('leads into the throw with the bonus before the cap', () => {
    const [{ values }] = open('media?harvest=one-golden&drl=4.5').leads;
    expect(values).toEqual({ drl: '4.5', harvest: 'one-golden', medium: '7' });
  });
});

describe('a summons', () => {
  testLinks([
    ['summon-spirit?level=6', { summoned: '6', cost: '6 SP, 30 IP, 6 s' }],
    ['summon-spirit?level=6&sp=6&ip=20&seconds=3&ist=1', { summoned: '1' }],
    ['summon-spirit?level=6&ip=24&seconds=5', { summoned: '3' }],
    ['summon-spirit?level=6&sp=3&ip=20', { summoned: '3' }],
    ['summon-spirit?level=6&sp=12&ip=60&seconds=3', { summoned: '3' }],
    ['summon-spirit?level=6&ip=24.5', { summoned: '4' }],
    ['summon-spirit?level=6&ist=0.5', { summoned: '5' }],
    ['summon-spirit?level=2&ist=5', { summoned: '0' }],
    ['summon-spirit?level=6&sp=x', { summoned: undefined, cost: '6 SP, 30 IP, 6 s', refused: ['sp'] }],
  ]);
});

describe('a Counterspell', () => {
  testLinks([
    ['counterspell?level=4&throw=17', { subtracts: '2', target: '14' }],
    ['counterspell?level=4&throw=14', { subtracts: '1' }],
    ['counterspell?level=4&throw=13.99', { subtracts: '0' }],
    ['counterspell?level=4&throw=16&extendable=1', { subtracts: '1', target: '15' }],
    ['counterspell?level=4&throw=9&extendable=1', { subtracts: '0' }],
    ['counterspell?level=4&extendable=1&period=1', { subtracts: undefined, minus: '0' }],
    ['counterspell?level=4&extendable=1&period=4.5', { minus: '−10' }],
    ['counterspell?level=4&period=5', { minus: undefined }],
  ]);

  test('leads to its Throw with the Period’s minus and target', () => {
    const [{ values }] = open('counterspell?level=4&extendable=1&period=3').leads;
    expect(values).toEqual({ level: '4', target: '15', 'other-parameters': '3', parameters: '3' });
  });
});

describe('a Shapechange', () => {
  testLinks([
    ['shapechange?ip=20&from=13&to=2', { odds: '80.0%', seconds: '2.2 s', heals: undefined }],
    ['shapechange?ip=12,5&from=2&to=20', { odds: '50.0%', seconds: '3.6 s' }],
    ['shapechange?ip=1200', { odds: '100.0%', seconds: undefined }],
    ['shapechange?ip=1,200&from=5&to=5', { odds: undefined, seconds: '0 s', refused: ['ip'] }],
    ['shapechange?ip=20&from=13&to=21', { odds: '80.0%', seconds: undefined, refused: ['to'] }],
    ['shapechange?ip=20&attempt=80&roll=3&damage=15', { result: 'Success', heals: '30%', healed: '4.5' }],
    ['shapechange?ip=20&attempt=101&roll=3', { heals: undefined, refused: ['attempt'] }],
    ['shapechange?ip=20&attempt=81&roll=3&damage=15', { result: 'Failure', heals: undefined }],
  ]);
});

describe.each(['throw', 'overlearn', 'instress', 'media', 'summon-spirit', 'counterspell', 'shapechange'])(
  '%s',
  (name) => {
    const EXTREMES = [
      '',
      '0',
      '1',
      '-1',
      '10',
      '40',
      '100',
      '200',
      '600',
      '999',
      '10000',
      '0.0000000001',
      '1/999999',
      'x',
    ];

    test('shows no broken figure, whatever one input holds', () => {
      const { calculator } = open(name);
      for (const start of [calculator.example, ...(calculator.presets ?? []).map(({ values }) => values)]) {
        for (const input of Object.keys(calculator.inputs)) {
          for (const text of EXTREMES) {
            const { results, working, warnings } = evaluate(calculator, { ...start, [input]: text });
            const written = results.map(({ label, text, note }) => ({ label, text, note }));
            expect(JSON.stringify([written, working, warnings])).not.toMatch(/NaN|Infinity|undefined|\de[+-]\d/);
          }
        }
      }
    });
  },
);
