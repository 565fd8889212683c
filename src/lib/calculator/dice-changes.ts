// Rolling dice, entering them on the keypad, and removing them. A new roll clears the previous attempt.
import { diceTotal } from '../dice/dice';
import { fixedDice, type NextDie, type RollDie, type RolledDie } from '../dice/rolling';
import { evaluate } from './calculator';
import { type Editing, type FormContext, isSiteRolled, restoreOffer, replace, set, shownForm } from './editing';
import { unset, type Values } from './input';
import { answersTo, attemptInputs, isRolled, opensAttempt, rollInputs } from './lifetimes';
import { facesOf, formatFaces, formatTaps, lastRoundStart, nextThrow, PERCENTILE, continueRoll } from './throwing';

/** `key` is a face or, on a d100's pad, a digit. */
type Adding = { kind: 'roll'; name: string; rollDie: RollDie } | { kind: 'tap'; name: string; key: number };
/** `take-back` removes one tap, and `step-back` removes a whole round. */
type Removing = { kind: 'take-back'; name: string } | { kind: 'step-back'; name: string };

export type DiceChange = Adding | Removing;

/** A roll so far. `tens` is the first of a d100's two taps. */
interface PartialRoll {
  dice: readonly RolledDie[];
  tens?: number;
}

/** The current state of a roll's input, whether it stores the faces or only their total. */
interface RollState extends PartialRoll {
  next: NextDie | undefined;
  /** Whether the next die adds to this roll instead of starting a new one. */
  continues: boolean;
  inRounds: boolean;
  /** The faces after `dice` that are not valid for this roll. */
  unfit: readonly number[];
  format(faces: readonly number[], tens?: number): string;
}

const withSides = (next: NextDie, faces: readonly number[]): RolledDie[] =>
  faces.map((face, index) => ({ face, sides: next(faces.slice(0, index))?.sides ?? face }));

function readRollState(context: FormContext, editing: Editing, name: string): RollState {
  const { calculator, values } = shownForm(context, editing.values);
  const { control } = calculator.inputs[name] ?? {};
  const field = evaluate(calculator, values).fields[name] ?? {};
  const { tens, tapped, unfit = [] } = field;
  if (control?.kind !== 'total') {
    const { kept, inRounds } = nextThrow(field);
    const dice = field.rolled ?? [];
    const continues = kept.length > 0 || (tens !== undefined && dice.length === 0);
    return { dice, tens, next: field.dice, continues, inRounds, unfit, format: formatFaces };
  }
  const next = fixedDice(control.dice);
  const loneDie = control.dice.count === 1 && typeof field.value === 'number' ? [field.value] : [];
  return {
    dice: (!tapped && editing.thrown[name]) || withSides(next, tapped ?? loneDie),
    tens,
    next,
    continues: tapped !== undefined,
    inRounds: false,
    unfit: [],
    format: (faces, digit) => (next(faces) ? formatTaps(faces, digit) : String(diceTotal(control.dice, faces))),
  };
}

/** The inputs that a new roll clears. A roll made in response to another clears only itself and its responses. */
function endedByRoll(context: FormContext, editing: Editing, name: string): string[] {
  const { calculator, fills, values } = shownForm(context, editing.values);
  if (!isRolled(calculator, values, name)) return [];
  if (!opensAttempt(calculator, values, name)) {
    return [name, calculator.inputs[name]?.standIn ?? name, ...answersTo(calculator, name)];
  }
  const usedByLastRoll = attemptInputs(calculator, fills).filter((each) => !editing.sinceRoll.includes(each));
  return [...rollInputs(calculator), ...usedByLastRoll];
}

function writeRoll(
  context: FormContext,
  editing: Editing,
  name: string,
  changes: Values,
  dice: PartialRoll['dice'],
): Editing {
  const { calculator, values } = shownForm(context, editing.values);
  const after = replace(context, editing, { label: 'the roll', values: changes }, true);
  return {
    ...after,
    thrown: { ...after.thrown, [name]: dice },
    sinceRoll: opensAttempt(calculator, values, name) ? [] : after.sinceRoll,
  };
}

function withTap(next: NextDie, { dice, tens }: PartialRoll, key: number): PartialRoll {
  const sides = next(facesOf(dice))?.sides;
  if (!sides) return { dice, tens };
  if (sides !== PERCENTILE) return { dice: [...dice, { sides, face: key }] };
  return tens === undefined ? { dice, tens: key } : { dice: [...dice, { sides, face: tens * 10 + key || PERCENTILE }] };
}

function addDice(context: FormContext, editing: Editing, change: Adding): Editing {
  const { name } = change;
  const current = readRollState(context, editing, name);
  const ended = current.continues ? [] : endedByRoll(context, editing, name);
  // Clearing the attempt can change the dice (a typed-over pool reverts, for example), so they are read again.
  const state = ended.length > 0 ? readRollState(context, set(context, editing, unset(ended)), name) : current;
  const kept = current.continues ? state : { dice: [] };
  if (!state.next?.(facesOf(kept.dice))) return editing;

  const { dice, tens }: PartialRoll =
    change.kind === 'tap'
      ? withTap(state.next, kept, change.key)
      : { dice: [...kept.dice, ...continueRoll(state.next, facesOf(kept.dice), change.rollDie)] };
  const changes = { ...unset(ended), [name]: state.format(facesOf(dice), tens) };
  const latest = state.inRounds ? dice.slice(kept.dice.length) : dice;
  const after = writeRoll(context, editing, name, changes, latest);
  const isAllRolled = change.kind === 'roll' && (!current.continues || isSiteRolled(editing, name, kept.dice));
  return {
    ...after,
    siteRolled: isAllRolled ? { ...after.siteRolled, [name]: dice.map(({ sides }) => sides) } : after.siteRolled,
    ended: current.continues ? editing.ended : restoreOffer(context, editing, ended),
  };
}

function withoutLastTap({ dice, tens }: PartialRoll): PartialRoll {
  const last = dice.at(-1);
  if (tens !== undefined || !last) return { dice };
  return { dice: dice.slice(0, -1), tens: last.sides === PERCENTILE ? Math.floor(last.face / 10) % 10 : undefined };
}

function withoutLastRound({ dice, tens, next }: RollState): PartialRoll {
  const faces = facesOf(dice);
  const isOnlyBegun = tens !== undefined && next?.(faces)?.opensRound;
  return { dice: isOnlyBegun || !next ? dice : dice.slice(0, lastRoundStart(next, faces)) };
}

/** The changes to the inputs that respond to a roll, after the roll has been shortened to `text`. */
function answersAfter(context: FormContext, editing: Editing, name: string, text: string): Values {
  const { calculator, values } = shownForm(context, { ...editing.values, [name]: text });
  const answers = answersTo(calculator, name);
  if (!isRolled(calculator, values, name)) return unset(answers);
  const { fields } = evaluate(calculator, values);
  return Object.fromEntries(
    answers.flatMap((each) => (fields[each]?.trimmed === undefined ? [] : [[each, fields[each].trimmed]])),
  );
}

function removeDice(context: FormContext, editing: Editing, { kind, name }: Removing): Editing {
  const state = readRollState(context, editing, name);
  const hasUnfit = state.unfit.length > 0 && state.tens === undefined;
  const { dice, tens }: PartialRoll = hasUnfit
    ? { dice: state.dice }
    : kind === 'step-back'
      ? withoutLastRound(state)
      : withoutLastTap(state);
  const text = state.format([...facesOf(dice), ...(hasUnfit ? state.unfit.slice(0, -1) : state.unfit)], tens);
  const changes = { ...answersAfter(context, editing, name, text), [name]: text };
  return { ...writeRoll(context, editing, name, changes, dice), ended: editing.ended };
}

export function changeDice(context: FormContext, editing: Editing, change: DiceChange): Editing {
  return change.kind === 'roll' || change.kind === 'tap'
    ? addDice(context, editing, change)
    : removeDice(context, editing, change);
}
