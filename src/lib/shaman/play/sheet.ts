// A shaman's sheet, and what is read from it.
import type { Item, Sheet } from '../../play/sheet';
import type { OptionOf } from '../../rules/switch';
import type { AbilityId } from '../abilities';
import type { AbilityStep } from '../ability-cost';
import type { AFTER_TABOO } from '../switches';

/** What can be given up for an ability. */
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

/** The spirit that the shaman faces. */
export interface MetSpirit {
  name: string;
  dice?: string;
  /** Its MP when it was met, once they are rolled. */
  mp?: number;
  /** What the rounds so far have left it. At 0 it is beaten. */
  left?: number;
  /** Found on a critical, so the GM may rule that it is at a node. */
  critical?: boolean;
}

export interface ShamanSheet extends Sheet, Partial<Record<Stat, number>> {
  skill?: number;
  mp: number;
  fetch: number;
  discorporate: boolean;
  possessed: boolean;
  abilities: HeldAbility[];
  choices: Choice[];
  taboos: Taboo[];
  spirits: TrappedSpirit[];
  nodes: KnownNode[];
  /** Nodes that are found, and yet to be rolled. */
  unrolled: Item[];
  /** Every level and taboo, in the order gained. */
  steps: AbilityStep[];
  /** The price of the next level, in stat points. */
  next: number;
  /** The searches since the shaman left the body, and what they have taken. */
  trip: { searches: number; hours: number; mp: number };
  met?: MetSpirit;
  possessor?: MetSpirit;
  /** Hours in the body until shaman and fetch are both full. */
  rest: number;
}

export const levelOf = ({ abilities }: ShamanSheet, ability: AbilityId) =>
  abilities.find(({ name }) => name === ability)?.level ?? 0;

export const choicesOf = ({ choices }: ShamanSheet, of: AbilityId) =>
  choices.flatMap(({ ability, text }) => (ability === of && text ? text : []));

/** Levels of Spirit Trapping that hold no spirit. Below 0, too many are held. */
export const freeTraps = (sheet: ShamanSheet) => levelOf(sheet, 'spirit-trapping') - sheet.spirits.length;
