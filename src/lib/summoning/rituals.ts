import type { RuleId, Worked } from '../rules/working';

export const MOTES_PER_ATTEMPT = 3;
export const WILLPOWER_PER_CALL = 1;
/** An elemental keeps its truce for a day and a night, and attends its summoner for a week. */
export const ELEMENTAL_DAYS = { truce: 1, service: 7 } as const;
const MOTES = `${MOTES_PER_ATTEMPT} motes`;

export interface Ritual {
  name: string;
  /** The traits that make the pool. */
  traits: string;
  cost: string;
  rule: RuleId;
}

const CHARISMA_OCCULT = 'Charisma + Occult';
const MANIPULATION_OCCULT = 'Manipulation + Occult';

/** What each use of the Art rolls and costs. */
export const RITUALS = {
  art: { name: 'Summoning', traits: CHARISMA_OCCULT, cost: MOTES, rule: 'summoning/art-of-summoning' },
  call: {
    name: 'Calling a beast',
    traits: CHARISMA_OCCULT,
    cost: `${MOTES} and ${WILLPOWER_PER_CALL} Willpower`,
    rule: 'summoning/calling-beasts',
  },
  command: {
    name: 'Commanding a beast',
    traits: MANIPULATION_OCCULT,
    cost: MOTES,
    rule: 'summoning/commanding-beasts',
  },
  mortal: {
    name: 'Summoning a mortal',
    traits: MANIPULATION_OCCULT,
    cost: `${MOTES}; you need their name and a sample of their body`,
    rule: 'summoning/mortals',
  },
  demon: {
    name: 'Summoning a First Circle demon',
    traits: CHARISMA_OCCULT,
    cost: `${MOTES} and, for most demons, a human sacrifice`,
    rule: 'summoning/first-circle-demons',
  },
  banish: {
    name: 'Banishing your demon',
    traits: MANIPULATION_OCCULT,
    cost: MOTES,
    rule: 'summoning/banishing-demons',
  },
  research: {
    name: 'Researching a ritual',
    traits: 'Intelligence + Occult',
    cost: `a week a roll, then ${MOTES} for the summoning itself`,
    rule: 'summoning/second-circle-demons',
  },
  elemental: { name: 'Summoning an elemental', traits: CHARISMA_OCCULT, cost: MOTES, rule: 'summoning/elementals' },
  ghost: {
    name: 'Summoning a ghost',
    traits: CHARISMA_OCCULT,
    cost: `${MOTES}, an offering of blood and about 15 minutes`,
    rule: 'summoning/ghosts',
  },
  beckon: {
    name: 'Beckoning a spirit',
    traits: 'Charisma + Performance',
    cost: MOTES,
    rule: 'summoning/beckoning-spirits',
  },
} as const satisfies Record<string, Ritual>;

export const DEMON_DIFFICULTY = { demon: 3, banish: 2 } as const;

/** The difficulty of summoning a First Circle demon, or of banishing one that you summoned. */
export function demonDifficulty({
  ritual,
}: {
  ritual: keyof typeof DEMON_DIFFICULTY;
}): { difficulty: number } & Worked {
  const difficulty = DEMON_DIFFICULTY[ritual];
  const { name, rule } = RITUALS[ritual];
  return { difficulty, working: [{ text: `${name}: difficulty`, value: String(difficulty), rule }] };
}

/** An elemental's Essence is both the difficulty of summoning it and the Resources value of its usual payment. */
export function elementalTerms({ essence }: { essence: number }): { difficulty: number; resources: number } & Worked {
  const { rule } = RITUALS.elemental;
  return {
    difficulty: essence,
    resources: essence,
    working: [
      { text: 'Difficulty: the elemental’s Essence', value: String(essence), rule },
      { text: 'Payment: goods worth its Essence', value: `Resources ${essence}`, rule },
    ],
  };
}
