import * as fc from 'fast-check';

/** Mostly text that the input takes, with its limits well represented, and some that it does not. */
export function typedInto({ control: { kind, min, max, options } }) {
  const named = () => fc.constantFrom(...options.map(({ value }) => value));
  const number = () =>
    fc
      .oneof(
        fc.constantFrom(min, max),
        fc.integer({ min: Math.max(min, -3), max: Math.min(max, Math.max(min, 0) + 12) }),
        fc.integer({ min, max }),
      )
      .map(String);
  const likely = {
    whole: number,
    total: number,
    choice: named,
    list: () => fc.array(named()).map(String),
    flag: () => fc.constantFrom('0', '1'),
    faces: () => fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 3 }).map(String),
    text: () =>
      fc.constantFrom(
        ...['0', '1', '1/3', '4,625', '0.0001', '0.0000000000000000000001', '40', 'go & get it, now.'],
        ...['3d6+6', '1d6-1d6', '20d20', '4d6kh3', '2d6x10'],
      ),
  }[kind]();
  const junk = fc.string({ unit: fc.constantFrom(...'019 -+.,/%&=#d<é);') });
  return fc.oneof(
    { arbitrary: likely, weight: 14 },
    { arbitrary: fc.constant(''), weight: 3 },
    { arbitrary: junk, weight: 1 },
  );
}
