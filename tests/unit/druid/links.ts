import { expect, test } from 'vitest';
import { open } from '../../support/calculators';

/** One test for each link: the results named must read exactly so, and only the inputs in `refused` are marked. */
export function testLinks(cases) {
  test.each(cases)('%s', (link, { refused = [], ...shown }) => {
    const outcome = open(link);
    expect(outcome.refused).toEqual(refused);
    expect(Object.fromEntries(Object.keys(shown).map((name) => [name, outcome.shown[name]]))).toEqual(shown);
  });
}

export const warningsOf = (link) =>
  open(link)
    .warnings.map(({ text }) => text)
    .join(' ');
