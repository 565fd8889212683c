import type { Item, Sheet } from '../../play/sheet';
import type { OptionOf } from '../../rules/switch';
import type { AbilityId } from '../abilities';
import type { AbilityStep } from '../ability-cost';
import type { AFTER_TABOO } from '../switches';
import type { SUMMON_STATES, UPKEEP_SOURCES } from './magic-lists';
import type { Fighter } from '../spirit-combat';

/** The stats that can be given up to pay for an ability. */
export const STATS = {
  pow: 'POW',
  'fetch-pow': 'Fetch’s POW',
  str: 'STR',
  con: 'CON',
  siz: 'SIZ',
  int: 'INT',
  dex: 'DEX',
  app: 'APP',
};
export type Stat = keyof typeof STATS;

/** The skills that a sheet can hold, by trait. */
export const SKILLS = { skill: 'Spirit Travel', casting: 'Casting', summon: 'Summon', lore: 'Spirit Lore' };

/** Whose points an action spends: the counter of MP, and the POW that it regains up to. */
export const SOURCES = {
  fetch: { counter: 'fetch', trait: 'fetch-pow' },
  self: { counter: 'mp', trait: 'pow' },
} as const;

export const MOST_POINTS = 1000;
export const MOST_LEVELS = 100;

export interface HeldAbility extends Item {
  name: AbilityId;
  level: number;
}

/** What was chosen or rolled with one level of an ability. */
export interface Choice extends Item {
  ability?: AbilityId;
  text?: string;
}

export interface Taboo extends Item {
  text?: string;
  /** The ruling in force when it was taken. */
  'after-taboo': OptionOf<typeof AFTER_TABOO>;
}

export interface TrappedSpirit extends Item {
  mp?: number;
}

export interface KnownNode extends Item {
  runes?: string;
}

export interface Spell extends Item {
  name: string;
  points?: number;
  variable: boolean;
  attack: boolean;
}

export interface ExtendedSpell extends Item {
  points?: number;
  from: keyof typeof UPKEEP_SOURCES;
  /** The name of the trapped spirit that feeds it. */
  spirit?: string;
}

export interface Cult extends Item {
  name: string;
  summon: keyof typeof SUMMON_STATES;
  /** The first day on which a spent Summon spell can come back, after a broken taboo. */
  delayed?: number;
  broken: boolean;
  worshipped: boolean;
}

export interface RuneSpell extends Item {
  points?: number;
  spent: boolean;
  /** The id of its cult. */
  cult?: string;
  /** The name of its cult's spirit. */
  spirit?: string;
}

/** A spirit or a rival shaman that the shaman faces or is possessed by. */
export interface Foe extends Item, Omit<Fighter, 'mp'> {
  name: string;
  possessing: boolean;
  /** For a rival who has a sheet of their own: that character's id. */
  character?: string;
  dice?: string;
  /** Its MP when it was met, once they are rolled. */
  mp?: number;
  /** Its remaining MP. At 0 it is beaten. */
  left?: number;
  /** Found on a critical, so the GM may rule that it is at a node. */
  critical?: boolean;
}

export interface ShamanSheet extends Sheet, Partial<Record<Stat | keyof typeof SKILLS, number>> {
  /** The species maximum of POW, before Soul Expansion. */
  'species-max'?: number;
  /** From Power Within: the bonus to casting, and the points of the spell lent for the next casting. */
  boost?: number;
  lent?: number;
  mp: number;
  fetch: number;
  discorporate: boolean;
  possessed: boolean;
  abilities: HeldAbility[];
  choices: Choice[];
  taboos: Taboo[];
  spirits: TrappedSpirit[];
  nodes: KnownNode[];
  spells: Spell[];
  extended: ExtendedSpell[];
  cults: Cult[];
  'rune-spells': RuneSpell[];
  /** Nodes that have been found but not yet rolled. */
  unrolled: Item[];
  /** Every level and taboo, in the order gained. */
  steps: AbilityStep[];
  /** The price of the next level, in stat points. */
  next: number;
  /** The number of searches since the shaman left the body, and the hours and MP spent on them. */
  trip: { searches: number; hours: number; mp: number };
  foes: Foe[];
  /** The latest foe that is faced, and the latest that possesses the shaman. */
  met?: Foe;
  possessor?: Foe;
  /** The hours of rest in the body needed for the shaman and the fetch to regain all their MP. */
  rest: number;
}

export const levelOf = ({ abilities }: ShamanSheet, ability: AbilityId) =>
  abilities.find(({ name }) => name === ability)?.level ?? 0;

export const choicesOf = ({ choices }: ShamanSheet, of: AbilityId) =>
  choices.flatMap(({ ability, text }) => (ability === of && text ? text : []));

/** The total rolled for Mind Expansion. Each level's choice begins with its roll. */
export const pseudoInt = (sheet: ShamanSheet) =>
  choicesOf(sheet, 'mind-expansion').reduce((all, text) => all + (parseInt(text) || 0), 0);

/** The number of unused levels of Spirit Trapping. It is negative if the fetch holds too many spirits. */
export const freeTraps = (sheet: ShamanSheet) => levelOf(sheet, 'spirit-trapping') - sheet.spirits.length;
