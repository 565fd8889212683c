// What every ritual shares: a pool from the thaumaturge's traits, a cost in motes, and keeping what comes.
import { type Form, optional } from '../../calculator';
import type { Inputs } from '../../calculator/input';
import { formatCount } from '../../text/format';
import type { Actor, Plan, Planning } from '../../play/action';
import type { Effect, Settings } from '../../journal/effects';
import { nameInput } from '../../play/inputs';
import { MOTES_AN_ATTEMPT } from '../rituals';
import { poolFor, type PoolTrait, type RitualId, traitsRolled } from './pools';
import { type Kind, type SummoningSheet, TRAITS } from './system';

export type Attempt = Planning<SummoningSheet, Inputs>;

const POOL_TRAITS: readonly PoolTrait[] = ['charisma', 'manipulation', 'intelligence', 'occult', 'performance'];

/** A calculator's own `intelligence` is the target's, so the summoner's traits go by other names. */
const inputFor = (trait: PoolTrait) => `your-${trait}`;

/** By input, the trait that it puts on the sheet. */
export const OWN_TRAITS = Object.fromEntries(POOL_TRAITS.map((trait) => [inputFor(trait), trait]));

/** An input for each trait that the sheet still lacks. */
export const lackingTraits = ({ sheet }: Actor<SummoningSheet>): Inputs =>
  Object.fromEntries(
    POOL_TRAITS.filter((trait) => sheet[trait] === undefined).map((trait) => [
      inputFor(trait),
      optional({ ...TRAITS[trait], label: `Your ${TRAITS[trait].label}`, hint: 'Goes on the sheet' }),
    ]),
  );

/** The ritual's dice, from the sheet and from what is being given for it. */
export function dicePool(sheet: SummoningSheet, form: Form, ritual: RitualId): number | undefined {
  const traits = traitsRolled(ritual).map((trait) => [trait, sheet[trait] ?? form.fields[inputFor(trait)]?.value]);
  return poolFor(Object.fromEntries(traits), ritual);
}

/** Shows only those lacking traits that the ritual rolls. */
export function askForTraits(form: Form, ritual?: RitualId): void {
  for (const trait of POOL_TRAITS.filter((each) => form.fields[inputFor(each)])) {
    form.onlyIf(ritual !== undefined && traitsRolled(ritual).includes(trait), inputFor(trait));
  }
}

/** The name of what is summoned. Those of a kind that are already here are a tap away. */
export const beingInput = ({ sheet }: Actor<SummoningSheet>, known?: Kind) =>
  optional(
    nameInput(
      { label: 'Name', lasts: 'target', hint: known ? undefined : 'Named, it is kept on the sheet if it comes' },
      [...new Set(sheet.summoned.filter(({ kind }) => kind === known).map(({ name }) => name))],
    ),
  );

/** Keeps what has come, if it is named. */
export function keeping({ input, id }: Attempt, kind: Kind, values: Settings = {}): Effect[] {
  const name = input<string>('name');
  return name ? [{ do: 'add', list: 'summoned', id, values: { name, kind, ...values } }] : [];
}

interface Outcome {
  verb: string;
  /** What was attempted, to follow "Tried to": "call Grey". */
  aim: string;
  /** Unknown until the dice are down. */
  works: boolean | undefined;
  /** What success brings, and the words for it. */
  gains?: Effect[];
  words: string;
  willpower?: number;
}

/** An attempt is paid for whether it works or not. */
export function paidAttempt({ sheet, result }: Attempt, outcome: Outcome): Plan {
  const { verb, aim, works, gains = [], words, willpower } = outcome;
  const rolled = result('successes');
  const count = rolled?.tone === 'bad' ? 'a botch' : rolled && formatCount(rolled.value ?? 0, 'success', 'successes');
  const [label, counter] = sheet.motes < MOTES_AN_ATTEMPT ? ['motes', 'motes'] : ['Willpower', 'willpower'];
  return {
    verb,
    story: `Tried to ${aim}${count ? ` (${count})` : ''}`,
    effects: [
      { do: 'adjust', values: { motes: -MOTES_AN_ATTEMPT, ...(willpower && { willpower: -willpower }) } },
      ...(works ? gains : []),
    ],
    also: [works !== undefined && (works ? words : 'in vain')],
    unfinished: works === undefined,
    cheaper: { label: `Set your ${label}`, action: 'recount', values: { counter } },
  };
}

/** Whether a result is a good one, once there is one. */
export function isGood({ result }: Attempt, name = 'result'): boolean | undefined {
  const found = result(name);
  return found && found.tone === 'good';
}
