// A sound call of every exported function, with every argument given, and the ways to spoil one.
const handful = { count: 3, sides: 6, drop: 'lowest' };
const plain = { count: 3, sides: 6 };
const kept = { terms: [{ count: 4, sides: 6, sign: 1, keep: { end: 'highest', count: 3 }, times: 2 }], bonus: 0 };
const sum = { terms: [{ count: 3, sides: 6, sign: 1 }], bonus: 6 };
const shifts = { strange: true, vicinity: 1, affinity: true };

export const CALLS = {
  formatNumber: [1234.567, 1],
  formatOdds: [0.5],
  'anima.reactionOdds': [{ attitude: 'favour' }],
  'anima.rollReaction': [{ attitude: 'favour', faces: [2, 3, 4] }],
  'dice.diceDistribution': [handful],
  'dice.diceDistribution plain': [plain],
  'dice.diceTotal': [handful, [1, 2, 3]],
  'dice.droppedIndex': [handful, [1, 2, 3]],
  'dice.fixedDice': [plain],
  'dice.formatDice': [handful],
  'dice.formatSum': [sum],
  'dice.parseDice': ['3d6'],
  'dice.rollOut': [(faces) => (faces.length < 2 ? { sides: 6 } : undefined), () => 4, [3]],
  'dice.sumDistribution': [sum],
  'dice.sumRange': [sum],
  'dice.sumTotal': [sum, [1, 2, 3]],
  'dice.Distribution.die': [6],
  'dice.Distribution.of': [[1, 2, 2]],
  'shaman.listedDifficulty': [{ ...shifts, spirit: 'elemental', size: 3, from: 'list' }],
  'shaman.listedDifficulty dice': [{ spirit: 'ghost', dice: sum }],
  'shaman.searchChance': [{ skill: 69, difficulty: 60, mp: 18 }],
  'dice.sumDistribution kept': [kept],
  'dice.sumRange kept': [kept],
};

const WILD_NUMBERS = [NaN, Infinity, -Infinity, 0, -1, -400, 0.5, 2.5, 1e-30, 400, 1e9, -1e9, 1e20, 1e308, -1e308];
const UNKNOWN_NAMES = ['bogus', 'constructor', ''];

/** Each copy of a value that has one number or name spoilt. */
export function spoilt(value) {
  if (typeof value === 'number') return WILD_NUMBERS;
  if (typeof value === 'string') return UNKNOWN_NAMES;
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) =>
    spoilt(value[key]).map((wild) => (Array.isArray(value) ? value.with(key, wild) : { ...value, [key]: wild })),
  );
}

export const find = (core, call) =>
  call
    .split(' ')[0]
    .split('.')
    .reduce((space, name) => space[name], core);
