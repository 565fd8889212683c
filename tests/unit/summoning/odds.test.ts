import { describe, expect, it } from 'vitest';
import { beckoningOdds } from '../../../src/lib/summoning/beckoning';
import { compulsionOdds } from '../../../src/lib/summoning/mortals';
import { botchOdds, poolOdds, readPool } from '../../../src/lib/summoning/pool';
import { researchWeeks } from '../../../src/lib/summoning/research';
import { TABLES } from '../../../src/lib/summoning/tables';
import { tableFaults } from '../../../src/lib/rules/table';
import { everyThrow, shareOf } from '../../support/dice';

const WORTH = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2];
const count = (faces) => faces.reduce((sum, face) => sum + WORTH[face - 1], 0);
const isBotch = (faces) => count(faces) === 0 && faces.includes(1);
const throwsOf = (pool) => everyThrow(Array(pool).fill(10));
const cells = (name) => TABLES.find(({ id }) => id === `summoning/${name}`).rows.map((row) => row.cells);

describe('against every throw', () => {
  it('a pool is read rightly', () => {
    for (const faces of throwsOf(3))
      expect(readPool({ faces })).toMatchObject({ successes: count(faces), botch: isBotch(faces) });
  });

  it.each([1, 2, 3, 4])('a pool of %i has the right odds, in the table too', (pool) => {
    const throws = throwsOf(pool);
    expect(botchOdds({ pool })).toBeCloseTo(shareOf(throws, isBotch), 12);
    for (let difficulty = 1; difficulty <= 5; difficulty++) {
      const share = shareOf(throws, (faces) => count(faces) >= difficulty);
      const cell = cells('pool-odds')[pool - 1][difficulty];
      expect(poolOdds({ pool, difficulty }).odds).toBeCloseTo(share, 12);
      if (share === 0) expect(cell).toBe('–');
      else expect(Math.abs(parseFloat(cell) - share * 100)).toBeLessThan(0.051);
    }
  });

  it.each([
    [false, 0, 0],
    [false, 1, 1],
    [true, 0, 2],
    [true, 2, 4],
  ])('a mortal has the right odds (Exalt %s, distance %i)', (exalt, distance, off) => {
    const nets = throwsOf(4).map(([theirs, ...mine]) => count(mine) - count([theirs]) - off);
    const { odds, none, bands } = compulsionOdds({ pool: 3, resist: 1, exalt, distance });
    const between = (low, high) =>
      expect.closeTo(
        shareOf(nets, (net) => net >= low && net <= high),
        12,
      );
    expect([odds, none, ...bands.map((band) => band.odds)]).toEqual([
      between(1, 99),
      between(-99, 0),
      between(1, 2),
      between(3, 4),
      between(5, 99),
    ]);
  });

  it('a beckoning has the right odds', () => {
    const rolls = throwsOf(4).map(([a, b, c, d]) => ({ heard: count([a, b]) >= 2, moved: count([c, d]) >= 1 }));
    expect(beckoningOdds({ pool: 2, essence: 2, virtue: 2 })).toMatchObject({
      odds: expect.closeTo(
        shareOf(rolls, ({ heard, moved }) => heard && moved),
        12,
      ),
      virtueFails: expect.closeTo(
        shareOf(rolls, ({ heard, moved }) => heard && !moved),
        12,
      ),
      prayerFails: expect.closeTo(
        shareOf(rolls, ({ heard }) => !heard),
        12,
      ),
    });
  });

  it.each([
    ['all', 0],
    ['threshold', 1],
  ])('research under "%s" takes the weeks found by playing it forward', (ruling, lost) => {
    const gains = throwsOf(2)
      .map(count)
      .map((successes) => (successes >= 2 ? successes - lost : 0));
    let unfinished = [1, 0, 0, 0, 0, 0, 0, 0];
    let weeks = 0;
    for (let week = 0; week < 400; week++) {
      weeks += unfinished.reduce((a, b) => a + b);
      const before = unfinished;
      unfinished = before.map((_, total) =>
        gains.reduce((sum, gain) => sum + (before[total - gain] ?? 0) / gains.length, 0),
      );
    }
    expect(researchWeeks({ pool: 2, essence: 2, needed: 8, ruling }).weeks).toBeCloseTo(weeks, 8);
  });
});

describe('the Summoning tables', () => {
  it('are well formed', () => {
    expect(TABLES.flatMap(tableFaults)).toEqual([]);
  });

  it('hold the rules’ figures', () => {
    expect(cells('compulsion').map(([band]) => band)).toEqual(['1–2', '3–4', '5+']);
    expect(cells('ghost-dice').map(([, dice]) => dice)).toEqual(['+1', '+1', '+2', '+1']);
    expect(cells('ghost-difficulty').map(([, size]) => size)).toEqual([2, 1, '+1', '+ its Essence', '+3', '+2', '+1']);
  });
});
