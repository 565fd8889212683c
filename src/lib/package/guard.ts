// The rule functions trust their arguments. At the package's edge, a guard turns what would hang or come back as
// nonsense into a RangeError. Whatever has an answer is let through, however odd.
import { formatList, formatNumber } from '../format';

/** What an argument may be. It is consulted only to explain a call that has no answer. */
export interface Rule {
  allowed: string;
  fits(value: unknown): boolean;
  optional?: boolean;
}

export const whole = (min: number, max: number): Rule => ({
  allowed: `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`,
  fits: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
});

export const atLeast = (min: number): Rule => ({
  allowed: `${min.toLocaleString('en', { maximumFractionDigits: 20 })} or more`,
  fits: (value) => Number(value) >= min,
});

export const oneOf = (names: object): Rule => ({
  allowed: `one of ${formatList(Object.keys(names), 'or')}`,
  fits: (value) => Object.hasOwn(names, String(value)),
});

export const optional = (rule: Rule): Rule => ({ ...rule, optional: true });

const LARGEST = 1e15;
const ANY_NUMBER: Rule = {
  allowed: 'a number from −10¹⁵ to 10¹⁵',
  fits: (value) => typeof value !== 'number' || Math.abs(value) <= LARGEST,
};

export interface Limits<Args extends readonly unknown[] = never[], This = unknown> {
  /** The parameters' names. Left out for a function that takes one object. */
  takes?: readonly string[];
  /** By the name of a parameter, or of a field at any depth. */
  rules?: Readonly<Record<string, Rule>>;
  /** Why a call must not even start. An argument that breaks its rule is named in place of this reason. */
  refuses?(this: This, ...args: Args): string | false | undefined;
}

type Field = { path: string; key: string; value: unknown };

/** No argument or result of the core nests deeper, and a caller's own objects may be circular. */
const DEEPEST = 5;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function* fieldsOf(parent: unknown, within = '', depth = 0): Generator<Field> {
  if (!isObject(parent) || depth > DEEPEST) return;
  for (const [key, value] of Object.entries(parent)) {
    const path = Array.isArray(parent) ? `${within}[${key}]` : within ? `${within}.${key}` : key;
    yield { path, key, value };
    yield* fieldsOf(value, path, depth + 1);
  }
}

const shown = (value: unknown) => (typeof value === 'string' ? JSON.stringify(value) : String(value));

/** Names the argument at fault: one that breaks its rule, else a wild number, else one that is missing. */
function blame({ takes, rules = {} }: Limits, args: unknown[]): string | undefined {
  const fields = [...fieldsOf(takes ? Object.fromEntries(takes.map((name, at) => [name, args[at]])) : args[0])];
  const given = fields.filter(({ value }) => value !== undefined);
  const ruleOf = ({ key }: Field) => (Object.hasOwn(rules, key) ? rules[key] : undefined);
  for (const pick of [ruleOf, () => ANY_NUMBER]) {
    const field = given.find((field) => pick(field)?.fits(field.value) === false);
    if (field) return `${field.path} must be ${pick(field)?.allowed}, not ${shown(field.value)}`;
  }
  const missing = Object.entries(rules).find(
    ([name, rule]) => !rule.optional && !given.some(({ key }) => key === name),
  );
  return missing && `${missing[0]} must be ${missing[1].allowed}`;
}

/** The fields in which the core writes out its figures. Other text may be the caller's own. */
const WRITTEN = new Set(['', 'text', 'value', 'sum', 'impossible']);

function isNonsense(result: unknown, key = '', depth = 0): boolean {
  if (typeof result === 'string') return WRITTEN.has(key) && /NaN|undefined/.test(result);
  if (!isObject(result) || depth > DEEPEST) return Number.isNaN(result);
  if (Array.isArray(result)) return result.some((item) => isNonsense(item, 'item', depth + 1));
  for (const name in result) if (isNonsense(result[name], name, depth + 1)) return true;
  return false;
}

const UNEXPLAINED = 'these arguments give no number. Each figure and face that it needs must be given, and in range';

export function guard<F extends (...args: never[]) => unknown>(name: string, run: F, limits: Limits = {}): F {
  return new Proxy(run, {
    apply(_, self, args: never[]) {
      const refusal = (otherwise: string) => new RangeError(`${name}: ${blame(limits, args) ?? otherwise}.`);
      let result: unknown;
      let refused: ReturnType<NonNullable<Limits['refuses']>>;
      try {
        refused = limits.refuses?.apply(self, args);
        if (!refused) result = run.apply(self, args);
      } catch (error) {
        // With no argument at fault, the error is the rule's own or comes from the caller's function.
        throw blame(limits, args) ? refusal('') : error;
      }
      if (refused || isNonsense(result)) throw refusal(refused || UNEXPLAINED);
      return result;
    },
  });
}

type LimitsOf<Exports> = {
  [Name in keyof Exports]?: Exports[Name] extends (...args: infer Args extends readonly unknown[]) => unknown
    ? Limits<Args>
    : never;
};

/** A namespace with every function guarded, whether or not it has limits of its own. */
export function guardAll<Exports extends object>(space: string, exports: Exports, limits: LimitsOf<Exports>): Exports {
  const guarded = Object.entries(exports).map(([name, value]) => [
    name,
    typeof value === 'function' ? guard(`${space}.${name}`, value, limits[name as keyof Exports] as Limits) : value,
  ]);
  return Object.freeze(Object.fromEntries(guarded));
}

/** For `refuses`. Each limit on size stands about where an answer starts to take seconds. */
export const over = (most: number, size: number, what: string) =>
  size > most && `${what} must be ${formatNumber(most)} at most`;
