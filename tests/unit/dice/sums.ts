import * as fc from 'fast-check';

const term = fc
  .tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom(1, -1),
    fc.constantFrom('highest', 'lowest'),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(1, 1, 2, 3, 10),
  )
  .map(([count, sides, sign, end, kept, times]) => ({
    count,
    sides,
    sign,
    ...(kept < count && { keep: { end, count: kept } }),
    ...(times > 1 && { times }),
  }));

/** Sums with kept and multiplied dice, small enough for brute force. */
export const smallSums = fc
  .tuple(fc.array(term, { minLength: 1, maxLength: 3 }), fc.integer({ min: -9, max: 9 }))
  .map(([terms, bonus]) => ({ terms, bonus }))
  .filter(({ terms }) => terms.reduce((throws, { count, sides }) => throws * sides ** count, 1) <= 3000);
