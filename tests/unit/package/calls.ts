// A sound call of every exported function, with every argument given, and the ways to spoil one.
const handful = { count: 3, sides: 6, drop: 'lowest' };
const plain = { count: 3, sides: 6 };
const sum = { terms: [{ count: 3, sides: 6, sign: 1 }], bonus: 6 };
const shifts = { strange: true, vicinity: 1, affinity: true };
const terms = { plus: 4, ratio: 0.5, minus: -1, cap: 30 };
const spending = { level: 3, sp: 9, ip: 45 };
const pluses = { ...spending, drl: 4, fluency: 90, charPlus: 1, medium: 2, extraSpTable: 'old' };
const ratios = { ...spending, seconds: 2, actions: 0.5, materials: 1, learnt: 1 };
const minuses = {
  level: 3,
  seconds: 2,
  charMinus: 1,
  overlearnt: 1,
  ist: 1,
  spBreaks: 1,
  fatigueBreaks: 1,
  parameters: 1,
};
const cast = { ...pluses, ...ratios, ...minuses, cap: 30, target: 12 };
const approach = { attitude: 'friendly', double: true };
const picking = { picks: 2, chosen: ['fetch'] };
const repertoire = { spells: 9, commands: 1 };
const research = { essence: 4, ruling: 'threshold', progress: 3 };

export const CALLS = {
  formatNumber: [1234.567, 1],
  formatOdds: [0.5],
  rowFor: [[{ roll: [1, 6] }], 3],
  'anima.betterReaction': [{ id: 'fury' }],
  'anima.bodyPart': [{ roll: 3 }],
  'anima.checkRequest': [{ request: 'Open the door', tier: 'minor' }],
  'anima.debtOdds': [{ tier: 'demon' }],
  'anima.liftCurse': [{ reneging: 'two-more' }],
  'anima.reactionOdds': [{ attitude: 'favour' }],
  'anima.rollDebt': [{ tier: 'greater', faces: [2, 3] }],
  'anima.rollReaction': [{ attitude: 'favour', faces: [2, 3, 4] }],
  'anima.takeDebt': [{ reaction: { name: 'Fury' } }],
  'binding.ancestorAllowance': [{ intensity: 3, ruling: 'per-intensity' }],
  'binding.ancestorSkills': [{ pow: 20 }],
  'binding.bindingTerms': [{ ...approach, intensity: 2 }],
  'binding.commandOdds': [{ skill: 60 }],
  'binding.commandSpirit': [{ skill: 60, roll: 30 }],
  'binding.fetishPrice': [{ action: 'upgrade', intensity: 3, from: 1 }],
  'binding.intensityOf': [{ pow: 20 }],
  'binding.pickDice': [picking],
  'binding.powRange': [{ intensity: 2 }],
  'binding.roamingRange': [{ pow: 20 }],
  'binding.rollPow': [{ intensity: 2, roll: 3 }],
  'binding.searchDays': [{ attitude: 'hostile', faces: [2, 3] }],
  'binding.settlePicks': [{ ...picking, intensity: 2, pow: 15, faces: [6, 2, 3, 4] }],
  'binding.strongestBindable': [{ ...approach, skill: 90 }],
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
  'druid.averageLearningHours': [3],
  'druid.baseCost': [3],
  'druid.castSpell': [{ ...cast, roll: 10 }],
  'druid.castingSpeed': [0.5],
  'druid.cheapestExtraSp': [{ ...cast, chance: 0.9 }],
  'druid.counterspellEffect': [{ level: 4, throw: 20 }],
  'druid.counterspellTarget': [{ level: 4 }],
  'druid.effectiveSp': [{ sp: 4, ip: 20 }],
  'druid.extraSpCost': [3, 'old'],
  'druid.extraSpPlus': [10, 'current'],
  'druid.instressCoefficient': [{ drl: 4, chmod: 1 }],
  'druid.instressGain': [{ ic: 5, isc: 0.5, circs: 2, spBreaks: 1, ist: 1 }],
  'druid.instressMultiplier': [3],
  'druid.instressTotal': [{ each: 2, times: 3, days: 4 }],
  'druid.learnableCommands': [5],
  'druid.learningTime': [{ ult: 8, scroll: true }],
  'druid.learntRatio': [{ studied: 4, hours: 8 }],
  'druid.mediumBonus': [{ harvest: 'sickle', moons: 1 }],
  'druid.oldSpeechPlus': [{ level: 3, fluency: 90 }],
  'druid.overlearnPenalty': [3],
  'druid.overlearning': [{ ...repertoire, capacity: 8 }],
  'druid.parameterMinus': [{ amount: 35, step: 10, formula: 'first-paid' }],
  'druid.protectionMinus': [3],
  'druid.shapechangeHealing': [{ roll: 3, damage: 10 }],
  'druid.shapechangeOdds': [{ ip: 10, roll: 30 }],
  'druid.shapechangeTime': [{ from: 14, to: 3 }],
  'druid.slotsUsed': [repertoire],
  'druid.specimenInscape': [{ st: 1, dx: 2, co: 3, bt: 4, mn: 5 }],
  'druid.spellThrow': [{ ...terms, roll: 10 }],
  'druid.summonSpirit': [{ level: 4, sp: 3, ip: 15, seconds: 3, ist: 1 }],
  'druid.summonsCost': [3],
  'druid.throwMinus': [minuses],
  'druid.throwOdds': [{ ...terms, target: 8 }],
  'druid.throwPlus': [pluses],
  'druid.throwRatio': [ratios],
  'druid.typicalInscape': [{ culture: 'seas', subject: 'fish' }],
  'druid.usableMedium': [{ bonus: 6, drl: 4 }],
  'druid.usualSuccessThrow': [3],
  'shaman.abilityAt': [{ ability: 'show-spirit', level: 3, fetchPow: 10 }],
  'shaman.abilityAt dice': [{ ability: 'mind-expansion', level: 3 }],
  'shaman.abilityCost': [{ steps: ['level', 'taboo'], afterTaboo: 'free' }],
  'shaman.baseDifficulty': [sum],
  'shaman.cureBonus': [{ total: 10 }],
  'shaman.cureChance': [{ total: 10, pow: 12 }],
  'shaman.cureDice': [3],
  'shaman.cureOdds': [{ mp: 3, pow: 12 }],
  'shaman.cureResult': [{ chance: 40, roll: 30 }],
  'shaman.cureTotals': [3],
  'shaman.expectedSearch': [{ odds: 0.25 }],
  'shaman.gradeBands': [{ critical: 3, special: 10, success: 50, failure: 97, fumble: 100 }],
  'shaman.gradeLimits': [50, 50],
  'shaman.hiddenFrom': [{ masks: 30, enemy: 20 }],
  'shaman.listedDifficulty': [{ ...shifts, spirit: 'elemental', size: 3, from: 'list' }],
  'shaman.listedDifficulty dice': [{ spirit: 'ghost', dice: sum }],
  'shaman.modifiedRarity': [{ ...shifts, rarity: 'common' }],
  'shaman.mpToHide': [{ enemy: 25, sense: 1 }],
  'shaman.nameRunes': [[{ rune: 'Other Rune', open: true }], ['Dragonewt']],
  'shaman.nextNodeDie': [[4, 1]],
  'shaman.outsiderOdds': [{ pow: 12 }],
  'shaman.rarityMultiplier': ['rare', true],
  'shaman.resistanceChance': [12, 10],
  'shaman.rollNode': [{ faces: [4, 1] }],
  'shaman.searchChance': [{ skill: 69, difficulty: 60, mp: 18 }],
  'shaman.searchMpNeeded': [{ skill: 69, difficulty: 60, wanted: 50 }],
  'shaman.skillRoll': [{ chance: 50, roll: 30 }],
  'shaman.soulMask': [{ mp: 3, sense: 1, level: 4 }],
  'shaman.spiritCombat': [{ mp: 6, fetch: 3, pow: 6, defense: 1, mastery: 1, enemy: 8 }],
  'shaman.spiritDifficulty': [{ ...shifts, dice: sum, rarity: 'rare' }],
  'shaman.waysToPay': [7],
  'shaman.worship': [{ worshippers: 50, roll: 30 }],
  'shaman.worshipOdds': [{ worshippers: 50 }],
  'summoning.answerPrayer': [{ successes: 1 }],
  'summoning.arrivalTime': [{ extra: 2 }],
  'summoning.beckoningOdds': [{ pool: 6, essence: 2, virtue: 3 }],
  'summoning.botchOdds': [{ pool: 6 }],
  'summoning.callingDifficulty': [{ control: 4, group: 'any' }],
  'summoning.callingRange': [{ essence: 2 }],
  'summoning.commandingDifficulty': [{ control: 4, words: 5, intelligence: 1 }],
  'summoning.compelMortal': [{ successes: 5, resisted: 2, distance: 1 }],
  'summoning.compulsionOdds': [{ pool: 8, resist: 6, exalt: true, distance: 1 }],
  'summoning.demonDifficulty': [{ ritual: 'banish' }],
  'summoning.elementalTerms': [{ essence: 3 }],
  'summoning.ghostDifficulty': [{ occult: 2, years: 250 }],
  'summoning.ghostPool': [{ charisma: 3, occult: 2, sacrifice: 'animal' }],
  'summoning.judgeRoll': [{ successes: 3, difficulty: 2 }],
  'summoning.poolDice': [6],
  'summoning.poolOdds': [{ pool: 6, difficulty: 3 }],
  'summoning.readPool': [{ faces: [1, 7, 10] }],
  'summoning.researchNeeded': [{ essence: 4 }],
  'summoning.researchWeek': [{ ...research, successes: 5 }],
  'summoning.researchWeeks': [{ ...research, pool: 8, needed: 16 }],
  'summoning.resistancePool': [{ willpower: 5, essence: 2 }],
  'summoning.successDistribution': [6],
  'summoning.uninvitedGhosts': [{ short: 2, shadowland: true }],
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
