// The aspects of the Art, and whether a character can use each one.
import type { Item } from '../../play/sheet';
import type { SummoningSheet } from './system';

/** `occult` is the least that can use the aspect, by the ruling `occult-dots`. Anyone may try ghosts, at a penalty. */
export const ASPECTS = {
  beasts: { label: 'Beasts', occult: 1 },
  mortals: { label: 'Mortals', occult: 1 },
  demons: { label: 'Demons', occult: 2 },
  elementals: { label: 'Elementals', occult: 2 },
  ghosts: { label: 'Ghosts', occult: 0 },
  spirits: { label: 'Spirits', occult: 3 },
} as const;

export type AspectId = keyof typeof ASPECTS;

export interface KnownAspect extends Item {
  name?: AspectId;
  /** The smaller group of beings that it is limited to, such as "War Gods". */
  narrowing?: string;
}

/** For example "Spirits (War Gods)". */
export const aspectTitle = ({ name, narrowing }: KnownAspect) =>
  `${name ? ASPECTS[name].label : 'An aspect'}${narrowing ? ` (${narrowing})` : ''}`;

export const listedAspect = ({ aspects }: SummoningSheet, aspect: AspectId) =>
  aspects.find(({ name }) => name === aspect);

/** A character who lists no aspect may use them all. */
export const mayAttempt = (sheet: SummoningSheet, aspect: AspectId) =>
  aspect === 'ghosts' || sheet.aspects.length === 0 || listedAspect(sheet, aspect) !== undefined;

/** False while the character's Occult is blank. */
export const lacksOccult = ({ occult }: SummoningSheet, aspect: AspectId) =>
  occult !== undefined && occult < ASPECTS[aspect].occult;
