// What a system adds to its example of play: a stat block, and the sums that no calculator's working shows.
import type { Maybe } from '../calculator/answer';
import type { Values } from '../calculator/input';
import { HOURS_A_DAY } from '../journal/state';
import type { Sheet } from './sheet';

/** A stat or a sum, with its value. One with no value is a heading. */
export interface Figure {
  text: string;
  value?: string;
  /** The name by which a step selects it together with others, in place of its text. */
  group?: string;
}

/** An action that has been taken. */
export interface Taken<S extends Sheet> {
  before: S;
  after: S;
  values: Values;
  /** Its calculator's results, if it has one. */
  results: Readonly<Record<string, { text: string; value?: number }>>;
}

export interface Explainer<S extends Sheet = Sheet> {
  /** The numbers that the story uses, besides the counters. */
  stats(sheet: S): Figure[];
  /** The further sums of each action. */
  sums: Readonly<Record<string, (taken: Taken<S>) => Maybe<Figure>[]>>;
}

/** Type-checks an explainer against its own sheet, then erases that type. */
export const defineExplainer = <S extends Sheet>(explainer: Explainer<S>) => explainer as unknown as Explainer;

export const hoursPassed = ({ before, after }: Pick<Taken<Sheet>, 'before' | 'after'>) =>
  (after.day - before.day) * HOURS_A_DAY + after.hour - before.hour;
