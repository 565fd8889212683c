// A result for chat: what was tried, how it came out, and a link to the working.
import { formatCount } from '../text/format';
import { fitsChat, type Quote } from '../share/quote';
import { present } from './answer';
import type { Calculator, Outcome } from './calculator';
import { describeInputs, headline } from './describe';
import { type Editing, isSiteRolled } from './editing';
import { filterValues, type Values } from './input';
import { diceInputs, rollInputs } from './lifetimes';
import { toQuery } from './link';

/** More faces than this are counted and not listed. */
const MOST_FACES = 30;

/** The fewest characters per line that are still readable. A link that leaves fewer is too long. */
const SHORTEST_LINE = 200;

export interface SharedResult {
  calculator: Calculator;
  /** As the form shows them, with a character's values and the table's rulings. */
  values: Values;
  outcome: Outcome;
  editing: Editing;
}

function describeDice({ calculator, values, outcome, editing }: SharedResult, name: string): string | undefined {
  const [described] = describeInputs(calculator, values, outcome, [name]);
  const { rolled, error } = outcome.fields[name] ?? {};
  if (!described || error) return undefined;
  const count = rolled?.length ?? 0;
  const dice =
    count > MOST_FACES ? `${calculator.inputs[name]?.label}: ${formatCount(count, 'die', 'dice')}` : described;
  return `${dice} (${isSiteRolled(editing, name, rolled) ? 'rolled by the site' : 'typed'})`;
}

function describeAttempt(result: SharedResult): Quote {
  const { calculator, values, outcome } = result;
  const dice = diceInputs(calculator);
  const others = Object.keys(calculator.inputs).filter((name) => !dice.includes(name) && !outcome.fields[name]?.error);
  const thrown = present(dice.map((name) => describeDice(result, name))).join(' · ');
  const refusals = Object.entries(calculator.inputs).map(
    ([name, { label }]) => outcome.fields[name]?.error && `${label} is refused`,
  );
  const ending = present([headline(outcome), ...refusals]).join(' · ') || 'No result yet';
  return {
    title: calculator.title,
    subtitle: describeInputs(calculator, values, outcome, others).join(' · '),
    lines: [thrown ? `${thrown} → ${ending}` : ending],
  };
}

/** Shortens lists of faces to bare commas. Invalid lists are left unchanged, so that they stay invalid. */
function withCompactFaces({ calculator, values, outcome }: SharedResult): Values {
  const isFaces = (name: string) => calculator.inputs[name]?.control.kind === 'faces' && !outcome.fields[name]?.error;
  return Object.fromEntries(
    Object.entries(values).map(([name, text]) => [name, isFaces(name) ? text?.trim().replace(/[ ,;+]+/g, ',') : text]),
  );
}

/** `page` is the calculator's URL without a query. If the link has to omit values to fit, a caveat says so. */
export function chatQuote(result: SharedResult, page: string): Quote {
  const { calculator, values } = result;
  const words = describeAttempt(result);
  const linkedTo = (linked: Values, ...caveats: string[]) => ({
    ...words,
    caveats,
    url: page + toQuery(calculator, linked),
  });
  const whole = linkedTo(values);
  if (fitsChat(whole)) return whole;

  const rolls = rollInputs(calculator);
  const shorter = [
    linkedTo(withCompactFaces(result)),
    linkedTo(
      filterValues(values, (name) => !rolls.includes(name)),
      '(The full link is too long for chat. This one has the inputs, but not the dice.)',
    ),
  ];
  return (
    shorter.find((quote) => fitsChat(quote, SHORTEST_LINE)) ??
    linkedTo({}, '(The full link is too long for chat. This one opens the empty calculator.)')
  );
}
