import { describe, expect, it } from 'vitest';
import { intensityOf } from '../../../src/lib/binding/intensity';
import { formatOdds } from '../../../src/lib/text/format';
import { open } from '../../support/calculators';
import { everyThrow, shareOf } from '../../support/dice';

describe('Intensity', () => {
  it('is that of the dice that can give the POW', () => {
    for (let intensity = 0; intensity <= 10; intensity++) {
      for (let face = 1; face <= 6; face++)
        expect(intensityOf({ pow: 6 * intensity + face }).intensity).toBe(intensity);
    }
  });

  it('leads to its price', () => {
    expect(open('intensity?pow=20').leads[0]).toMatchObject({
      tool: 'fetish',
      values: { action: 'buy', intensity: '3' },
    });
    expect(open('intensity?pow=6').leads).toEqual([]);
    expect(open('intensity?pow=31').leads).toMatchObject([{ tool: 'command' }]);
  });
});

describe('the calculators of Intensity and price', () => {
  it.each([
    ['intensity?pow=0', { intensity: '0', range: undefined }],
    ['intensity?pow=6', { intensity: '0', range: undefined }],
    ['intensity?pow=12', { intensity: '1', range: '7–12' }],
    ['intensity?pow=13', { intensity: '2', range: '13–18' }],
    ['intensity?intensity=3&roll=5', { range: '19–24', average: '22', dice: '1d6+18', pow: '23' }],
    ['fetish?action=buy&intensity=3', { silver: '1,600', irs: '3', range: '19–24' }],
    ['fetish?action=buy&intensity=1&from=4&roll=2', { silver: '200', irs: '1', pow: '8' }],
    ['fetish?action=upgrade&from=2&intensity=3', { silver: '1,200', irs: '1' }],
    ['fetish?action=upgrade&from=1&intensity=4', { silver: '3,000', irs: '3' }],
    ['fetish?action=upgrade&intensity=3', { silver: undefined, irs: undefined }],
    ['fetish?action=swap&intensity=1', { silver: '100', irs: '0' }],
    ['fetish?intensity=1', { silver: undefined, range: '7–12' }],
    ['bind?intensity=3&attitude=friendly&double=1', { skill: '81%', silver: '800', irs: '3' }],
    ['bind?intensity=1&attitude=friendly', { skill: '41%', silver: '100', irs: '1', search: '1–6' }],
    ['bind?intensity=4&attitude=neutral&double=1', { skill: '121%', silver: '1,600', irs: '4' }],
    ['bind?intensity=2&attitude=hostile&double=1', { skill: '81%', silver: '200', irs: '2' }],
    ['bind?intensity=2', { skill: undefined, silver: '200', irs: '2' }],
    ['bind?intensity=2&double=1', { skill: undefined, silver: undefined, irs: '2' }],
    ['bind?attitude=hostile&faces=3,4', { days: '13 days', search: '8–18' }],
    ['bind?attitude=neutral&skill=60', { best: '0' }],
    ['bind?attitude=neutral&skill=61%25', { best: '1' }],
    ['bind?attitude=friendly&double=1&skill=100', { best: '3' }],
    ['bind?attitude=friendly&double=1&skill=101', { best: '4' }],
    ['bind?attitude=hostile&double=1&skill=120', { best: '2' }],
  ])('answer %s', (link, shown) => {
    expect(open(link)).toMatchObject({ shown, refused: [], impossible: undefined });
  });

  it.each([
    ['fetish?action=buy&intensity=5&roll=1', /play it out/],
    ['fetish?action=swap&intensity=5', /play it out/],
    ['fetish?action=upgrade&from=4&intensity=5', /play it out/],
    ['fetish?action=upgrade&from=3&intensity=2', /must raise/],
    ['fetish?action=upgrade&from=2&intensity=2', /must raise/],
    ['bind?intensity=5&attitude=friendly&faces=3', /Play out/],
  ])('give %s a sentence and no figure', (link, reason) => {
    const { impossible, results } = open(link);
    expect(impossible).toMatch(reason);
    expect(results.filter(({ text }) => text)).toEqual([]);
  });

  it.each([
    ['intensity?pow=-1', 'pow', { intensity: undefined }],
    ['intensity?pow=13&intensity=x', 'intensity', { intensity: '2', range: undefined }],
    ['fetish?action=upgrade&from=0&intensity=3', 'from', { silver: undefined }],
    ['fetish?action=buy&intensity=2&roll=7', 'roll', { silver: '400' }],
    ['bind?intensity=2&attitude=neutral&double=2', 'double', { skill: undefined, silver: undefined, irs: '2' }],
    ['bind?intensity=2&attitude=friendly&faces=1,2', 'faces', { skill: '61%', search: '1–6' }],
  ])('refuse %s', (link, input, shown) => {
    expect(open(link)).toMatchObject({ shown, refused: [input] });
  });

  it('say that a hostile spirit cannot be paid double', () => {
    expect(open('bind?intensity=2&attitude=hostile&double=1').warnings[0].text).toMatch(/hostile/);
  });

  it('chart the days as brute force does', () => {
    const { points } = open('bind?attitude=hostile').charts[0];
    const odds = (days) => formatOdds(shareOf(everyThrow([6, 6]), ([a, b]) => a + b + 6 === days));
    expect(points.map(({ label, text }) => [label, text])).toEqual(
      Array.from({ length: 11 }, (_, n) => [String(n + 8), odds(n + 8)]),
    );
  });
});
