// Shared by all ritual actions: checking the aspect, building the dice pool, paying motes and keeping what comes.
import { type Form, optional } from '../../calculator';
import type { Inputs } from '../../calculator/input';
import { formatCount } from '../../text/format';
import type { Actor, Plan, Planning, Refusal } from '../../play/action';
import type { Effect, Settings } from '../../journal/effects';
import { nameInput } from '../../play/inputs';
import { MOTES_PER_ATTEMPT, RITUALS } from '../rituals';
import { type AspectId, ASPECTS, lacksOccult, listedAspect, mayAttempt } from './aspects';
import { poolFor, type PoolTrait, type RitualId, traitsRolled } from './pools';
import { type Kind, type SummoningSheet, TRAITS } from './system';

export type Attempt = Planning<SummoningSheet, Inputs>;

const POOL_TRAITS: readonly PoolTrait[] = ['charisma', 'manipulation', 'intelligence', 'occult', 'performance'];

/** The summoner's trait inputs have a prefix, because a calculator's own `intelligence` input is the target's. */
const inputFor = (trait: PoolTrait) => `your-${trait}`;

/** Maps each input name to the trait that it sets on the sheet. */
export const TRAIT_BY_INPUT = Object.fromEntries(POOL_TRAITS.map((trait) => [inputFor(trait), trait]));

/** An input for each trait that the sheet still lacks. */
export const missingTraitInputs = ({ sheet }: Actor<SummoningSheet>): Inputs =>
  Object.fromEntries(
    POOL_TRAITS.filter((trait) => sheet[trait] === undefined).map((trait) => [
      inputFor(trait),
      optional({ ...TRAITS[trait], label: `Your ${TRAITS[trait].label}`, hint: 'Goes on the sheet' }),
    ]),
  );

/** The size of the ritual's dice pool. Each trait comes from the sheet or, failing that, from the form. */
export function dicePool(sheet: SummoningSheet, form: Form, ritual: RitualId): number | undefined {
  const traits = traitsRolled(ritual).map((trait) => [trait, sheet[trait] ?? form.fields[inputFor(trait)]?.value]);
  return poolFor(Object.fromEntries(traits), ritual);
}

/** Hides the inputs for missing traits, except those that the ritual rolls. */
export function askForTraits(form: Form, ritual?: RitualId): void {
  for (const trait of POOL_TRAITS.filter((each) => form.fields[inputFor(each)])) {
    form.onlyIf(ritual !== undefined && traitsRolled(ritual).includes(trait), inputFor(trait));
  }
}

/** An input for the name of the summoned being. It suggests the beings of the `known` kind that are on the sheet. */
export const summonedNameInput = ({ sheet }: Actor<SummoningSheet>, known?: Kind) =>
  optional(
    nameInput(
      { label: 'Name', lasts: 'target', hint: known ? undefined : 'Named, it is kept on the sheet if it comes' },
      [...new Set(sheet.summoned.filter(({ kind }) => kind === known).map(({ name }) => name))],
    ),
  );

/** The effects that add the summoned being to the sheet. There are none if it has no name. */
export function addSummonedEffects({ input, id }: Attempt, kind: Kind, values: Settings = {}): Effect[] {
  const name = input<string>('name');
  return name ? [{ do: 'add', list: 'summoned', id, values: { name, kind, ...values } }] : [];
}

interface Outcome {
  verb: string;
  /** Completes "Tried to …" in the journal, such as "call Grey". */
  aim: string;
  /** Undefined until the dice are rolled. */
  works: boolean | undefined;
  /** `gains` are the effects of a success, and `words` describes them. */
  gains?: Effect[];
  words: string;
  willpower?: number;
}

/** An attempt is paid for whether it works or not. */
export function paidAttempt({ sheet, result }: Attempt, outcome: Outcome): Plan {
  const { verb, aim, works, gains = [], words, willpower } = outcome;
  const rolled = result('successes');
  const count = rolled?.tone === 'bad' ? 'a botch' : rolled && formatCount(rolled.value ?? 0, 'success', 'successes');
  const [label, counter] = sheet.motes < MOTES_PER_ATTEMPT ? ['motes', 'motes'] : ['Willpower', 'willpower'];
  return {
    verb,
    story: `Tried to ${aim}${count ? ` (${count})` : ''}`,
    effects: [
      { do: 'adjust', values: { motes: -MOTES_PER_ATTEMPT, ...(willpower && { willpower: -willpower }) } },
      ...(works ? gains : []),
    ],
    also: [works !== undefined && (works ? words : 'in vain')],
    unfinished: works === undefined,
    cheaper: { label: `Set your ${label}`, action: 'recount', values: { counter } },
  };
}

/** Refuses a ritual whose aspect the character cannot use. Otherwise returns its plan, which notes any narrowing. */
export function withinAspect({ sheet }: Attempt, aspect: AspectId, plan?: Plan): Plan | Refusal | undefined {
  const { label, occult } = ASPECTS[aspect];
  if (lacksOccult(sheet, aspect)) {
    return {
      impossible: `The ${label} aspect takes Occult ${occult}, and ${sheet.name} has ${sheet.occult}.`,
      remedy: { label: 'Set your Occult', action: 'set' },
    };
  }
  if (!mayAttempt(sheet, aspect)) {
    return {
      impossible: `${label} is not among ${sheet.name}’s aspects.`,
      remedy: { label: `Add ${label}`, action: 'add', values: { list: 'aspects', name: aspect } },
    };
  }
  const narrowing = listedAspect(sheet, aspect)?.narrowing;
  if (!plan || !narrowing) return plan;
  const text = `${sheet.name}’s ${label} aspect is narrowed to ${narrowing}.`;
  return { ...plan, warnings: [{ text, rule: RITUALS.art.rule }, ...(plan.warnings ?? [])] };
}

/** Whether the named result has the tone `good`, or undefined if there is no such result yet. */
export function isGood({ result }: Attempt, name = 'result'): boolean | undefined {
  const found = result(name);
  return found && found.tone === 'good';
}
