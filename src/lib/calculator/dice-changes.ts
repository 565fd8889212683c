// Rolling, tapping in and taking back dice. A roll that starts afresh ends the attempt before it.
import { diceTotal } from '../dice/dice';
import { fixedDice, type NextDie, type RollDie, type RolledDie } from '../dice/rolling';
import { evaluate } from './calculator';
import { type Editing, type FormContext, isSiteRolled, offerBack, replace, set, shownForm } from './editing';
import { unset, type Values } from './input';
import { answersTo, attemptInputs, isRolled, opensAttempt, rollInputs } from './lifetimes';
import { facesOf, formatFaces, formatTaps, lastRoundStart, nextThrow, PERCENTILE, throwOn } from './throwing';

/** `key` is a face or, on a d100's pad, a digit. */
type Adding = { kind: 'roll'; name: string; rollDie: RollDie } | { kind: 'tap'; name: string; key: number };
/** The first takes back one tap, and the second a whole round. */
type Removing = { kind: 'take-back'; name: string } | { kind: 'step-back'; name: string };

export type DiceChange = Adding | Removing;

/** A roll so far. `tens` is the first of a d100's two taps. */
interface Taps {
  dice: readonly RolledDie[];
  tens?: number;
}

/** One roll's input as it stands, whether it keeps the faces or only their total. */
interface Pad extends Taps {
  next: NextDie | undefined;
  /** The next die goes on with this roll, and does not start another. */
  continues: boolean;
  inRounds: boolean;
  /** Faces that follow `dice` and fit no die. */
  unfit: readonly number[];
  format(faces: readonly number[], tens?: number): string;
}

const withSides = (next: NextDie, faces: readonly number[]): RolledDie[] =>
  faces.map((face, index) => ({ face, sides: next(faces.slice(0, index))?.sides ?? face }));

function padOf(context: FormContext, editing: Editing, name: string): Pad {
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

/** The inputs that a fresh roll ends. A roll that answers another ends only its own answers. */
function endedByRoll(context: FormContext, editing: Editing, name: string): string[] {
  const { calculator, fills, values } = shownForm(context, editing.values);
  if (!isRolled(calculator, values, name)) return [];
  if (!opensAttempt(calculator, values, name)) {
    return [name, calculator.inputs[name]?.standIn ?? name, ...answersTo(calculator, name)];
  }
  const served = attemptInputs(calculator, fills).filter((each) => !editing.sinceRoll.includes(each));
  return [...rollInputs(calculator), ...served];
}

function write(context: FormContext, editing: Editing, name: string, changes: Values, dice: Taps['dice']): Editing {
  const { calculator, values } = shownForm(context, editing.values);
  const after = replace(context, editing, { label: 'the roll', values: changes }, true);
  return {
    ...after,
    thrown: { ...after.thrown, [name]: dice },
    sinceRoll: opensAttempt(calculator, values, name) ? [] : after.sinceRoll,
  };
}

function tapped(next: NextDie, { dice, tens }: Taps, key: number): Taps {
  const sides = next(facesOf(dice))?.sides;
  if (!sides) return { dice, tens };
  if (sides !== PERCENTILE) return { dice: [...dice, { sides, face: key }] };
  return tens === undefined ? { dice, tens: key } : { dice: [...dice, { sides, face: tens * 10 + key || PERCENTILE }] };
}

function addDice(context: FormContext, editing: Editing, change: Adding): Editing {
  const { name } = change;
  const present = padOf(context, editing, name);
  const ended = present.continues ? [] : endedByRoll(context, editing, name);
  // Ending the attempt can change the dice, as when a pool was typed over, so they are read again.
  const pad = ended.length > 0 ? padOf(context, set(context, editing, unset(ended)), name) : present;
  const kept = present.continues ? pad : { dice: [] };
  if (!pad.next?.(facesOf(kept.dice))) return editing;

  const { dice, tens }: Taps =
    change.kind === 'tap'
      ? tapped(pad.next, kept, change.key)
      : { dice: [...kept.dice, ...throwOn(pad.next, facesOf(kept.dice), change.rollDie)] };
  const changes = { ...unset(ended), [name]: pad.format(facesOf(dice), tens) };
  const latest = pad.inRounds ? dice.slice(kept.dice.length) : dice;
  const after = write(context, editing, name, changes, latest);
  const isAllRolled = change.kind === 'roll' && (!present.continues || isSiteRolled(editing, name, kept.dice));
  return {
    ...after,
    siteRolled: isAllRolled ? { ...after.siteRolled, [name]: dice.map(({ sides }) => sides) } : after.siteRolled,
    ended: present.continues ? editing.ended : offerBack(context, editing, ended),
  };
}

function withoutLastTap({ dice, tens }: Taps): Taps {
  const last = dice.at(-1);
  if (tens !== undefined || !last) return { dice };
  return { dice: dice.slice(0, -1), tens: last.sides === PERCENTILE ? Math.floor(last.face / 10) % 10 : undefined };
}

function withoutLastRound({ dice, tens, next }: Pad): Taps {
  const faces = facesOf(dice);
  const isOnlyBegun = tens !== undefined && next?.(faces)?.opensRound;
  return { dice: isOnlyBegun || !next ? dice : dice.slice(0, lastRoundStart(next, faces)) };
}

/** What the inputs that answer a roll become once it has been cut back to this text. */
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
  const pad = padOf(context, editing, name);
  const hasUnfit = pad.unfit.length > 0 && pad.tens === undefined;
  const { dice, tens }: Taps = hasUnfit
    ? { dice: pad.dice }
    : kind === 'step-back'
      ? withoutLastRound(pad)
      : withoutLastTap(pad);
  const text = pad.format([...facesOf(dice), ...(hasUnfit ? pad.unfit.slice(0, -1) : pad.unfit)], tens);
  const changes = { ...answersAfter(context, editing, name, text), [name]: text };
  return { ...write(context, editing, name, changes, dice), ended: editing.ended };
}

export function changeDice(context: FormContext, editing: Editing, change: DiceChange): Editing {
  return change.kind === 'roll' || change.kind === 'tap'
    ? addDice(context, editing, change)
    : removeDice(context, editing, change);
}
