// The site's calculators, for programs.
import type { Lead, Listing, Result } from '../calculator/answer';
import { type Calculator, evaluate } from '../calculator/calculator';
import { headline } from '../calculator/describe';
import { filterValues, type Values } from '../calculator/input';
import { linkValues, readQuery } from '../calculator/link';
import { describeParameters, type Parameter } from '../calculator/parameters';
import { formatQuery, type Given, queryOf } from '../calculator/query';
import { leadValues } from '../calculator/rulings';
import { DECLARATIONS, SWITCHES } from '../systems';
import { parametersOf } from '../share/pasted-query';
import { tidy } from '../text/typing';
import type { RuleId, Step, Warning } from '../rules/working';

export interface CalculatedResult extends Pick<Result, 'label' | 'value' | 'main' | 'note' | 'tone'> {
  /** The text that the site shows. Empty when an input that it needs is blank or invalid. */
  text: string;
}

export interface Calculation {
  /** The main results in one line, or why there are none. */
  headline: string;
  results: Record<string, CalculatedResult>;
  /** The error message of each invalid input. It says what is allowed. */
  refused: Record<string, string>;
  /** The inputs that a blank result is waiting for. */
  awaited: string[];
  /** Why the rules cannot meet the request, or that there is no such calculator. */
  impossible?: string;
  working: Step[];
  warnings: Warning[];
  /** Stat blocks and the like. */
  listings: Listing[];
  /** Links to the next steps in play. A link to a calculator also has its name and the values to pass to it. */
  leads: { label: string; link: string; tool?: string; values?: Values }[];
  /** A link that opens this answer, relative to the site's root. */
  link: string;
}

export interface CalculatorSummary {
  name: string;
  title: string;
  summary: string;
  rule?: RuleId;
  inputs: Parameter[];
  /** The name of every result that it can give. */
  results: readonly string[];
  example: Values;
}

/** Makes a deep copy without undefined fields, so that callers cannot change internal objects. */
const asJson = <T>(data: T): T => JSON.parse(JSON.stringify(data));

const toolLink = (name: string, values: Values) => `/tools/${name}/${formatQuery(values)}`;

/** Every calculator that `calculate` runs. */
export const CALCULATORS: readonly CalculatorSummary[] = asJson(
  [...DECLARATIONS].map(([name, calculator]) => {
    const { title, summary, rule, results, example } = calculator;
    return { name, title, summary, rule, inputs: describeParameters(calculator), results, example };
  }),
);

function describeLead(lead: Lead, inUse: Values, named: Values): Calculation['leads'][number] {
  if ('rule' in lead) return { label: lead.label, link: `/${lead.rule}/` };
  const values = leadValues(lead, Object.values(SWITCHES), inUse, named);
  return { label: lead.label, link: toolLink(lead.tool, values), tool: lead.tool, values };
}

function answer(name: string, calculator: Calculator, query: string): Calculation {
  const values = readQuery(calculator, query);
  const outcome = evaluate(calculator, values);
  const { impossible, working, warnings, listings } = outcome;
  const fields = Object.entries(outcome.fields);
  const named = filterValues(Object.fromEntries(parametersOf(query)), (_, text) => text);
  return {
    headline: headline(outcome),
    results: Object.fromEntries(
      outcome.results.map(({ name, label, text, value, main, note, tone }) => [
        name,
        text ? { label, text, value, main, note, tone } : { label, text: '', main },
      ]),
    ),
    refused: Object.fromEntries(fields.flatMap(([input, { error }]) => (error ? [[input, error]] : []))),
    awaited: fields.flatMap(([input, { awaited, hidden }]) => (awaited && !hidden ? input : [])),
    impossible,
    working,
    warnings,
    listings,
    leads: outcome.leads.map((lead) => describeLead(lead, values, named)),
    link: toolLink(name, linkValues(calculator, values)),
  };
}

/**
 * Runs a calculator and returns its answer as plain JSON. `values` is a query string or a record of typed text. It
 * never throws: invalid text is reported in `refused`. Omitted inputs take their defaults, not the example's values.
 */
export function calculate(name: string, values?: Given | null): Calculation {
  const id = typeof name === 'string' ? tidy(name).replaceAll(' ', '-') : '';
  const calculator = DECLARATIONS.get(id);
  if (calculator) return asJson(answer(id, calculator, queryOf(values)));
  const impossible = `There is no such calculator. Use one of: ${[...DECLARATIONS.keys()].join(', ')}.`;
  const nothing = { results: {}, refused: {}, awaited: [], working: [], warnings: [], listings: [], leads: [] };
  return { ...nothing, headline: impossible, impossible, link: '/tools/' };
}
