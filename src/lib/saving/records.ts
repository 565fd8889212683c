// Data that changes too often to belong in a journal: inputs being typed, and the roll log.
import * as z from 'zod/mini';
import { key } from '../journal/schema';

/** The log keeps this many of the latest rolls. */
export const MOST_ROLLS = 200;

// Only the syntax of a calculator, rule or switch name is validated, so an unknown name does not reject the file.
export const slug = z.string().check(z.regex(/^[a-z\d-]+$/));
export const values = z.record(slug, z.optional(z.string()));
export const moment = z.iso.datetime({ offset: true });

const die = z
  .strictObject({ sides: z.int(), face: z.int() })
  .check(z.refine(({ sides, face }) => face >= 1 && face <= sides));

export const loggedRoll = z.strictObject({
  id: slug,
  at: moment,
  title: z.string(),
  dice: z.array(die),
  result: z.string(),
  /** The calculator that reopens it, and its inputs. */
  tool: z.optional(slug),
  values: z.optional(values),
  /** For a roll with no calculator: a URL path from the site's root, such as `/<system>/<rule>/#<anchor>`. */
  page: z.optional(z.string().check(z.regex(/^\/[a-z]/))),
});
export type LoggedRoll = z.infer<typeof loggedRoll>;

/** The last inputs typed in a pinned calculator. They override the values that it was pinned with. */
export const pinInputs = z.object({ table: key, pin: key, at: moment, values });
export type PinInputs = z.infer<typeof pinInputs>;

/** Merges two roll logs, newest first. */
export function mergeRolls(first: readonly LoggedRoll[], second: readonly LoggedRoll[]): LoggedRoll[] {
  const rolls = new Map([...first, ...second].map((roll) => [roll.id, roll]));
  return [...rolls.values()].toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at)).slice(0, MOST_ROLLS);
}
