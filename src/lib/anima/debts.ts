import type { Dice } from '../dice/dice';
import { formatRange } from '../text/format';

export interface Debt {
  /** A permanent id, which must not change. */
  id: string;
  name: string;
  /** The total that selects this debt. `low` and `high` are equal. */
  roll: readonly [low: number, high: number];
  /** The full text, including that of any earlier debt that this one builds on. */
  text: string;
  /** Omitted if the rules set no deadline. */
  deadline?: string;
}

export const BODY_PART_DIE: Dice = { count: 1, sides: 6 };

export const BODY_PARTS = [
  { part: 'toe', roll: [1, 1] },
  { part: 'finger', roll: [2, 3] },
  { part: 'eye', roll: [4, 5] },
  { part: 'hand', roll: [6, 6] },
] as const;

export type BodyPart = (typeof BODY_PARTS)[number]['part'];

const PART_ROLLS = BODY_PARTS.map(({ part, roll: [low, high] }) => `${formatRange(low, high)} ${part}`).join(', ');

const BUILD = 'Within a week, build the spirit a simple shrine and put a modest offering in it.';
const ENRICH = 'A month later, come back and give the shrine something valuable.';
const KEEP = 'On a third visit, stay for good, as the shrine’s keeper for the rest of your life.';

const DEBTS_IN_ORDER: readonly Omit<Debt, 'roll'>[] = [
  {
    id: 'thanks',
    name: 'Thanks',
    text: 'Just say thank you. From now on the spirit favours you, if it did not before.',
  },
  {
    id: 'rations',
    name: 'Rations',
    text: 'Give some of your rations to the earth, or to another fitting feature of the land.',
  },
  { id: 'shrine', name: 'A shrine', text: BUILD, deadline: 'Within a week' },
  {
    id: 'blood',
    name: 'Your blood',
    text: 'Shed some of your own blood by the next sunset.',
    deadline: 'By the next sunset',
  },
  {
    id: 'small-sacrifice',
    name: 'A small sacrifice',
    text: 'Within a day, honour the spirit with the sacrifice of a bird or a small mammal.',
    deadline: 'Within a day',
  },
  {
    id: 'remote-find',
    name: 'A remote find',
    text: 'By the end of the month, go somewhere remote and collect a special flower, mushroom or mineral.',
    deadline: 'By the month’s end',
  },
  {
    id: 'later-request',
    name: 'A later request',
    text: 'Nothing yet. In a month the spirit comes back with a new request: roll the same dice again then.',
    deadline: 'In a month',
  },
  {
    id: 'tool',
    name: 'A tool or weapon',
    text: 'At the next shrine you come to, give up a tool or weapon that you value.',
    deadline: 'At the next shrine',
  },
  {
    id: 'shrine-gift',
    name: 'Shrine and gift',
    text: `${BUILD} ${ENRICH}`,
    deadline: 'Within a week, then a month later',
  },
  {
    id: 'body-part',
    name: 'A body part',
    text: `Within a week, remove a part of your body. Roll 1d6: ${PART_ROLLS}.`,
    deadline: 'Within a week',
  },
  {
    id: 'pack-animal',
    name: 'An animal',
    text: 'Either sacrifice a pack animal that you value, or hunt down a fierce beast and take its skin.',
  },
  {
    id: 'rival',
    name: 'Its rival',
    text: 'By the next full moon, find and destroy the spirit’s rival.',
    deadline: 'By the next full moon',
  },
  { id: 'child', name: 'A child', text: 'The spirit yearns to have a child. Find a way to make that happen.' },
  {
    id: 'true-name',
    name: 'Your true name',
    text: 'Before the season changes, tell the spirit your true name, of your own free will.',
    deadline: 'Before the next season',
  },
  {
    id: 'shrine-keeper',
    name: 'Keeping a shrine',
    text: `${BUILD} ${ENRICH} ${KEEP}`,
    deadline: 'Within a week, then a month later, then for life',
  },
  {
    id: 'life',
    name: 'A life',
    text: 'By the end of the year, surrender a life: yours or a loved one’s. You choose which.',
    deadline: 'By the year’s end',
  },
  {
    id: 'palace',
    name: 'A burning palace',
    text: 'You and your followers must raise a great timber palace, then all go inside and burn it to the ground.',
  },
  {
    id: 'champion',
    name: 'Its champion',
    text: 'A year from now you become the spirit’s champion, and stay so for ever.',
    deadline: 'A year from now',
  },
];

/** The eighteen debts, from a total of 1 upward. */
export const DEBTS: readonly Debt[] = DEBTS_IN_ORDER.map((debt, index) => ({ ...debt, roll: [index + 1, index + 1] }));
