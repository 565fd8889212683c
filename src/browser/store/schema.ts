import * as z from 'zod/mini';
import { LONGEST_NAME, LONGEST_NOTE, MOST_PINS, MOST_ROLLS, VERSION } from './format';

// Names of calculators, rules and switches are checked for shape alone, so that an unknown one spoils nothing else.
const slug = z.string().check(z.regex(/^[a-z\d-]+$/));
const path = z.string().check(z.regex(/^[a-z\d-]+\/[a-z\d-]+$/));
const text = (longest: number) => z.string().check(z.maxLength(longest));
const values = z.record(slug, z.optional(z.string()));
const moment = z.iso.datetime({ offset: true });

const pin = z.discriminatedUnion('kind', [
  z.strictObject({ id: slug, kind: z.literal('calculator'), ref: slug, values }),
  z.strictObject({ id: slug, kind: z.enum(['rule', 'table']), ref: path }),
]);

const namedInputs = z.strictObject({ id: slug, tool: slug, name: text(LONGEST_NAME), values });

const keptResult = z.strictObject({
  id: slug,
  at: moment,
  tool: slug,
  values,
  title: z.string(),
  /** As it read when it was kept. */
  lines: z.array(z.string()),
  note: text(LONGEST_NOTE),
  /** In words, because a game keeps its own calendar. */
  deadline: text(LONGEST_NAME),
  done: z.boolean(),
});

const die = z
  .strictObject({ sides: z.int(), face: z.int() })
  .check(z.refine(({ sides, face }) => face >= 1 && face <= sides));

const loggedRoll = z.strictObject({
  id: slug,
  at: moment,
  title: z.string(),
  dice: z.array(die),
  result: z.string(),
  /** The calculator that reopens it, and its inputs. */
  tool: z.optional(slug),
  values: z.optional(values),
  /** Where no calculator does: an address from the site's root, such as `/shaman/nodes/#nodes-war`. */
  page: z.optional(z.string().check(z.regex(/^\/[a-z]/))),
});

const hasUniqueIds = (entries: readonly { id: string }[]) =>
  new Set(entries.map(({ id }) => id)).size === entries.length;

const list = <Entry extends z.ZodMiniType<{ id: string }>>(entry: Entry, most = Infinity) =>
  z.array(entry).check(z.maxLength(most), z.refine(hasUniqueIds, 'has an id twice'));

export const storedSchema = z.strictObject({
  format: z.literal('spirit-codex'),
  version: z.literal(VERSION),
  switches: z.record(slug, slug),
  pins: list(pin, MOST_PINS),
  named: list(namedInputs),
  kept: list(keptResult),
  /** Newest first. */
  rolls: list(loggedRoll, MOST_ROLLS),
});
