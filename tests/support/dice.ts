/** Every way that dice of these sides can fall, for brute force. */
export function everyThrow(sides) {
  return sides.reduce(
    (throws, count) => throws.flatMap((faces) => Array.from({ length: count }, (_, face) => [...faces, face + 1])),
    [[]],
  );
}

/** The share of throws that pass the test. */
export function shareOf(throws, test) {
  return throws.filter(test).length / throws.length;
}

/** A repeatable RollDie, from the Park-Miller generator. */
export function seededDice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return 1 + Math.floor((state / 2147483647) * sides);
  };
}
