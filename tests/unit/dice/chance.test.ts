import { afterEach, expect, it, vi } from 'vitest';
import { rollDie } from '../../../src/browser/dice/roll';

afterEach(() => vi.restoreAllMocks());

function draws(...values) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(values.shift()));
}

it('draws again from the four values that would favour the low faces of a d6', () => {
  // 2³² = 4,294,967,296 leaves 4 over when divided by 6, so the last fair draw is 4,294,967,291, which is a 6.
  draws(4_294_967_295, 4_294_967_292, 4_294_967_291);
  expect(rollDie(6)).toBe(6);
});

it('reaches every face', () => {
  draws(0, 1, 2, 3);
  expect([rollDie(3), rollDie(3), rollDie(3), rollDie(3)]).toEqual([1, 2, 3, 1]);
});
