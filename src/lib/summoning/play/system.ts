// The thaumaturge's character sheet: traits, aspects, research projects and summoned beings.
import { choice, flag, optional, phrase, whole } from '../../calculator';
import type { Lifetime } from '../../calculator/input';
import { DAY, nameInput } from '../../play/inputs';
import type { Item, Sheet } from '../../play/sheet';
import { HOURS_A_DAY } from '../../journal/state';
import { type Attention, defineSystem } from '../../play/system';
import { researchNeeded } from '../research';
import { ASPECTS, aspectTitle, type KnownAspect } from './aspects';
import type { PoolTraits } from './pools';
import { serviceOf, termsInForce, truceJustEnded } from './terms';

export const KINDS = {
  beast: 'Beast',
  mortal: 'Mortal',
  demon: 'Demon',
  elemental: 'Elemental',
  ghost: 'Ghost',
  spirit: 'Spirit',
  other: 'Other',
};

export type Kind = keyof typeof KINDS;

export interface Summoned extends Item {
  name: string;
  kind: Kind;
  /** An elemental's terms: the last day of each, and the hour at which the truce ends. */
  truce?: number;
  'truce-hour'?: number;
  service?: number;
  /** A beast's control rating and Intelligence, which set the difficulty of commanding it. */
  control?: number;
  intelligence?: number;
}

export interface Project extends Item {
  name: string;
  essence?: number;
  safe: boolean;
  needed?: number;
  progress: number;
  finished: boolean;
}

export interface SummoningSheet extends Sheet, PoolTraits {
  essence?: number;
  motes: number;
  willpower: number;
  aspects: KnownAspect[];
  research: Project[];
  summoned: Summoned[];
}

const dots = (label: string, min: number, lasts: Lifetime = 'character') => whole({ label, lasts, min, max: 20 });

export const TRAITS = {
  charisma: dots('Charisma', 1),
  manipulation: dots('Manipulation', 1),
  intelligence: dots('Intelligence', 1),
  occult: dots('Occult', 0),
  performance: dots('Performance', 0),
  essence: dots('Essence', 1),
};

const manualRecoveryHint = (what: string) =>
  `These rules do not say how ${what} back, so time restores none. Set the number as your table plays it.`;

export const banishMove = ({ name }: Summoned) => ({
  label: 'Banish',
  action: 'pool',
  values: { ritual: 'banish', name },
});

const removeMove = ({ id }: Summoned) => ({
  label: 'It has gone',
  action: 'remove',
  values: { list: 'summoned', item: id },
});

function withGoal(project: Project): Project {
  const { essence, safe, progress } = project;
  const needed = project.needed ?? (essence && researchNeeded({ essence, safe }).needed);
  return { ...project, needed, finished: needed !== undefined && progress >= needed };
}

function attentionFor(being: Summoned, sheet: SummoningSheet): Attention | false {
  const { id, name, kind, service } = being;
  if (kind === 'demon') return { text: `${name} is at large until it is banished.`, move: banishMove(being) };
  if (kind !== 'elemental') return false;
  const term = serviceOf(being, sheet);
  if (!term) {
    const move = { label: 'Set it', action: 'edit', values: { list: 'summoned', item: id } };
    return { text: `${name}’s service has no last day yet.`, move };
  }
  if (term.isOver) return { text: `${name}’s service ${term.text}.`, urgent: true, move: removeMove(being) };
  return service === sheet.day && { text: `${name}’s service ${term.text}.`, urgent: true };
}

export default defineSystem<SummoningSheet>({
  role: 'thaumaturge',
  traits: TRAITS,
  first: ['charisma', 'occult', 'motes', 'willpower'],
  counters: {
    motes: { label: 'Motes', unit: 'motes', hint: manualRecoveryHint('motes come') },
    willpower: { label: 'Willpower', unit: 'Willpower', hint: manualRecoveryHint('temporary Willpower comes') },
  },
  lists: {
    aspects: {
      noun: 'aspect',
      unique: true,
      fields: {
        name: choice({ label: 'Aspect', lasts: 'target', options: ASPECTS }),
        narrowing: optional(
          phrase({ label: 'Narrowed to', lasts: 'target', hint: 'Such as War Gods. Half the cost to learn', most: 60 }),
        ),
      },
      title: (aspect) => aspectTitle(aspect as KnownAspect),
    },
    research: {
      noun: 'research project',
      unique: true,
      fields: {
        name: nameInput({ label: 'Demon', lasts: 'target' }),
        essence: optional(dots('Its Essence', 1, 'target')),
        safe: flag({ label: 'A safer ritual', lasts: 'target' }),
        progress: whole({ label: 'Gathered', lasts: 'target', min: 0, max: 1000, default: '0' }),
        needed: optional(
          whole({ label: 'Needed', lasts: 'target', hint: 'Blank follows its Essence', min: 1, max: 1000 }),
        ),
      },
    },
    summoned: {
      noun: 'summoned being',
      fields: {
        name: nameInput({ label: 'Name', lasts: 'target' }),
        kind: choice({ label: 'Kind', lasts: 'target', options: KINDS, default: 'other' }),
        service: optional(whole({ label: 'Serves to day', lasts: 'target', hint: 'An elemental', ...DAY })),
        truce: optional(whole({ label: 'Truce to day', lasts: 'target', hint: 'An elemental', ...DAY })),
        'truce-hour': optional(
          whole({ label: 'Truce to hour', lasts: 'target', hint: 'On that day', min: 0, max: HOURS_A_DAY - 1 }),
        ),
        control: optional({ ...dots('Control rating', 0, 'target'), hint: 'A beast' }),
        intelligence: optional({ ...dots('Its Intelligence', 0, 'target'), hint: 'A beast' }),
      },
    },
  },
  example: {
    values: {
      name: 'Liang',
      charisma: '3',
      manipulation: '2',
      intelligence: '4',
      occult: '4',
      performance: '2',
      essence: '2',
      motes: '18',
      willpower: '6',
    },
    moves: [
      { action: 'demon-research', values: { name: 'The Glass Widow', essence: '4', successes: '6' } },
      { action: 'pool', values: { ritual: 'elemental', name: 'Cinder', essence: '2', faces: '2,3,5,7,8,9,4' } },
    ],
  },

  events: {
    /** Runs after an elemental is added. It reads the hour during replay, so the truce stays right after an undo. */
    'truce-begins': ({ lastAdded: id, values }) =>
      id ? [{ do: 'edit', list: 'summoned', id, values: { 'truce-hour': values.hour } }] : [],
  },
  overview: (sheet) => sheet.summoned.flatMap((being) => termsInForce(being, sheet)),
  workOut: ({ research }) => ({ research: research.map(withGoal) }),
  attention: (sheet) =>
    sheet.summoned.flatMap((being) => [
      attentionFor(being, sheet),
      truceJustEnded(being, sheet) && { text: `${being.name}’s truce is over.` },
    ]),
});
