import type { Item, Sheet } from '../../play/sheet';
import type { OptionOf } from '../../rules/switch';
import type { AbilityId } from '../abilities';
import type { AbilityStep } from '../ability-cost';
import type { AFTER_TABOO } from '../switches';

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
  /** Its remaining MP. At 0 it is beaten. */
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
  /** Nodes that have been found but not yet rolled. */
  unrolled: Item[];
  /** Every level and taboo, in the order gained. */
  steps: AbilityStep[];
  /** The price of the next level, in stat points. */
  next: number;
  /** The number of searches since the shaman left the body, and the hours and MP spent on them. */
  trip: { searches: number; hours: number; mp: number };
  met?: MetSpirit;
  possessor?: MetSpirit;
  /** The hours of rest in the body needed for the shaman and the fetch to regain all their MP. */
  rest: number;
}

export const levelOf = ({ abilities }: ShamanSheet, ability: AbilityId) =>
  abilities.find(({ name }) => name === ability)?.level ?? 0;

export const choicesOf = ({ choices }: ShamanSheet, of: AbilityId) =>
  choices.flatMap(({ ability, text }) => (ability === of && text ? text : []));

/** The number of unused levels of Spirit Trapping. It is negative if the fetch holds too many spirits. */
export const freeTraps = (sheet: ShamanSheet) => levelOf(sheet, 'spirit-trapping') - sheet.spirits.length;
