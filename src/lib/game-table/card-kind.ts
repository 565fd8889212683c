// What a system declares for each kind of card that a GM can write for it.
import type { Maybe } from '../calculator/answer';
import type { Outcome } from '../calculator/calculator';
import type { Form } from '../calculator/form';
import { type Inputs, optional, type Values } from '../calculator/input';
import { phrase } from '../calculator/inputs/phrase';
import type { Item } from '../play/sheet';

/** One of the numbers that a card shows at a glance. */
export interface Fact {
  label: string;
  text: string | number;
}

/** A calculator or an action that a card can fill. */
export interface CardUse {
  /** The name of the action, and of its calculator if it has one. */
  action: string;
  /** Its button on the card. Without one, the card is only offered in the form. */
  label?: string;
  /** Returns undefined if this card does not suit it. Names that the form lacks are ignored. */
  values(card: Values & { name: string }): Values | undefined;
}

export interface CardKind<I extends Inputs = Inputs> {
  label: string;
  inputs: I;
  /** May also hide or refuse inputs, as a calculator's `answer` does. The form has the table's rulings. */
  facts(form: Form<NoInfer<I>>): Maybe<Fact>[];
  uses: readonly CardUse[];
  /** By calculator: the card's values, and perhaps its `name`, for an answer that is kept. */
  fromResult?: Readonly<Record<string, (values: Values, outcome: Outcome) => Values | undefined>>;
  /** By a sheet's list: the card's values for one of its items. Fields with an input's name are copied anyway. */
  fromItem?: Readonly<Record<string, (item: Item) => Values>>;
}

/** The default export of a system's `cards.ts`, by permanent name. */
export type CardKinds = Readonly<Record<string, CardKind>>;

/** Type-checks a kind against its own inputs, then erases their types. */
export const defineCardKind = <I extends Inputs>(kind: CardKind<I>) => kind as unknown as CardKind;

/** The input for a card's public description. Unlike the GM's note, it is sent to players. */
export const about = (label: string) =>
  optional(phrase({ label, lasts: 'target', hint: 'Players can see this', most: 1000 }));

/** A fact that is left out while it has no value. */
export const fact = (label: string, text: Fact['text'] | false | undefined): Maybe<Fact> =>
  text !== undefined && text !== false && { label, text };

/** The number in one of an outcome's results, as input text. */
export const resultText = ({ results }: Outcome, name: string) =>
  results.find((result) => result.name === name)?.value?.toString();
