import { describe, expect, it } from 'vitest';
import { pickDice, settlePicks } from '../../../src/lib/binding/picks';
import { rollOut } from '../../../src/lib/dice';
import { open } from '../../support/calculators';
import { seededDice } from '../../support/dice';

async function statBlock(query) {
  const { listings } = open(`ancestor?${query}`);
  return Object.fromEntries(listings[0].items.map(({ term, text }) => [term, text]));
}

describe('an ancestor', () => {
  it.each([
    ['intensity=3&roll=2', { pow: '20', lore: '110%', persistence: '80%', combat: '100%', picks: '6' }],
    ['intensity=3&roll=2&ancestor-picks=two', { pow: '20', lore: '110%', picks: '2' }],
    ['intensity=2', { pow: undefined, lore: undefined, range: '13–18', picks: '4' }],
    ['intensity=30&roll=6', { pow: '186', combat: '930%', picks: '60' }],
  ])('has the figures of %s', async (query, shown) => {
    expect(open(`ancestor?${query}`)).toMatchObject({ shown, refused: [] });
  });

  it.each([
    ['intensity=1&roll=3', 'intensity', { pow: undefined, picks: undefined }],
    ['intensity=2&roll=7', 'roll', { pow: undefined, picks: '4' }],
    ['intensity=2&roll=1&ancestor-picks=two&chosen=skill,skill,skill', 'chosen', { pow: '13', picks: '2' }],
    ['intensity=2&roll=1&faces=1,1,1,1,1', 'faces', { pow: '13' }],
  ])('refuses %s', async (query, input, shown) => {
    expect(open(`ancestor?${query}`)).toMatchObject({ shown, refused: [input] });
  });

  it('gets a stat block from picks both chosen and rolled', async () => {
    // The 5 repeats the fetch and is rolled again. The last three dice are the fetch's two and the ally's one.
    expect(await statBlock('intensity=3&roll=2&chosen=fetch,spell&faces=5,2,1,6,1,6,2,4')).toEqual({
      'Lore and Culture': '110%',
      Persistence: '80%',
      'Spectral Combat': '100%',
      '3 skills of its choice': 'at 110%',
      'Another skill × 2': 'at 110%',
      Discorporate: '100%',
      'Common Magic spell': expect.stringContaining('110%'),
      Fetch: expect.stringContaining('POW 24;'),
      'Allied spirit': expect.stringContaining('Intensity 3, POW 22;'),
    });
  });

  it('shows formulas and open picks before any roll', async () => {
    expect(await statBlock('intensity=2&chosen=ally')).toMatchObject({
      Persistence: 'POW × 4%',
      'Still open': expect.stringMatching(/^3 picks/),
    });
  });

  it('warns of a second fetch', async () => {
    expect(open('ancestor?intensity=2&chosen=fetch,fetch').warnings[0].text).toMatch(/more than once/);
  });

  it('always rolls out to a full set of picks, with one fetch at most', () => {
    const rollDie = seededDice(7);
    for (let tries = 0; tries < 200; tries++) {
      const faces = rollOut(pickDice({ picks: 8 }), rollDie).map(({ face }) => face);
      const { taken, open: left, fetchPow, allyPows } = settlePicks({ intensity: 4, pow: 27, picks: 8, faces });
      const times = (name) => taken.find(({ pick }) => pick === name)?.times ?? 0;
      expect([left, taken.reduce((all, pick) => all + pick.times, 0)]).toEqual([0, 8]);
      expect(times('discorporate')).toBeLessThan(2);
      expect(times('fetch')).toBe(fetchPow === undefined ? 0 : 1);
      expect(allyPows.filter((pow) => pow >= 25 && pow <= 30)).toHaveLength(times('ally'));
    }
  });
});
