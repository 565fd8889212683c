// Parses and validates the contents of a file or a link, in any supported format.
import * as z from 'zod/mini';
import { formatNumber } from '../text/format';
import { type Format1, format1 } from '../game-table/format-1';
import { MOST_CARDS } from '../game-table/cards';
import { sentCard } from '../game-table/sent-cards';
import { TABLE } from '../game-table/table';
import { entriesNotIn, type Excerpt, inOrder, LIMITS } from '../journal/entries';
import { checkExcerpt, merge } from '../journal/schema';
import type { Impossible } from '../rules/working';
import { loggedRoll, pinInputs, values } from './records';
import { type DamagedJournal, FILE_LIMIT, FORMAT, type Saved, VERSION } from './writing';
import { nameInDamaged } from './naming';
import { withPlaces } from './chaining';

/** The contents of files or links. `lists` holds the tables of formats 1 and 2, which have no journal. */
export interface Contents extends Required<Saved> {
  lists: readonly Format1[];
}

const NOTHING: Contents = { journals: [], damaged: [], cards: [], pinInputs: [], lastInputs: {}, rolls: [], lists: [] };

const journals = (most: number) => z.array(z.unknown()).check(z.maxLength(most));
const format2 = z.extend(format1, { version: z.literal(2), characters: journals(LIMITS.characters) });
const format3 = z.partial(
  z.object({
    characters: journals(LIMITS.characters),
    tables: journals(LIMITS.tables),
    damaged: z.array(z.object({ name: z.string(), why: z.string() })),
    cards: z.array(sentCard).check(z.maxLength(MOST_CARDS)),
    pinInputs: z.array(pinInputs),
    lastInputs: values,
    rolls: z.array(loggedRoll),
  }),
);

function describeIssue(issue: z.core.$ZodIssue | undefined): string {
  const field = issue?.path.join('.');
  if (issue?.code === 'too_big')
    return `is over a limit: ${field} holds at most ${formatNumber(Number(issue.maximum))}`;
  if (issue?.code === 'unrecognized_keys')
    return `is damaged: ${[...issue.path, issue.keys[0]].join('.')} is not a known field`;
  if (issue?.code === 'invalid_type') return `is damaged: ${field} is missing or is not of type ${issue.expected}`;
  if (issue?.code === 'invalid_format' && issue.format === 'datetime') {
    return `is damaged: ${field} is not a time in the form 2026-03-01T19:30:00Z`;
  }
  return `is damaged: ${field} ${issue?.code === 'custom' && issue.message.startsWith('has') ? issue.message : 'is not valid'}`;
}

/** A damaged journal is reported by name and does not stop the others from being read. */
function checkJournals(given: readonly unknown[] = [], systems: readonly string[]) {
  const [valid, damaged]: [Excerpt[], DamagedJournal[]] = [[], []];
  for (const journal of given) {
    const checked = checkExcerpt(journal, systems);
    if ('impossible' in checked) damaged.push({ name: nameInDamaged(journal), why: checked.impossible });
    else valid.push(checked);
  }
  return { journals: valid, damaged };
}

function contentsOf(json: { version?: unknown }, systems: readonly string[]): Contents | z.core.$ZodError {
  if (json.version === VERSION) {
    const { data, error } = format3.safeParse(json);
    if (!data) return error;
    const { characters, tables, ...records } = data;
    return combined([
      { ...NOTHING, ...checkJournals(characters?.map(withPlaces), systems) },
      { ...NOTHING, ...checkJournals(tables, [TABLE]) },
      { ...NOTHING, ...records },
    ]);
  }
  const { data, error } = (json.version === 2 ? format2 : format1).safeParse(json);
  if (!data) return error;
  const { characters, ...lists } = { characters: [], ...data };
  return { ...NOTHING, ...checkJournals(characters, systems), rolls: data.rolls, lists: [{ ...lists, version: 1 }] };
}

/** `subject` starts any error message, as in "That file". `systems` lists the accepted system ids. */
export function readText(text: string, subject: string, systems: readonly string[]): Contents | Impossible {
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    return { impossible: `${subject} is damaged or cut off: it is not valid JSON in UTF-8.` };
  }
  if (json?.format !== FORMAT) return { impossible: `${subject} is not Spirit Codex data.` };
  if (typeof json.version === 'number' && json.version > VERSION) {
    const versions = `format ${json.version}; this one reads up to ${VERSION}`;
    return { impossible: `${subject} is from a newer Spirit Codex (${versions}). Update the site to open it.` };
  }
  const contents = contentsOf(json, systems);
  return 'issues' in contents ? { impossible: `${subject} ${describeIssue(contents.issues[0])}.` } : contents;
}

export async function readFile(
  file: Blob,
  subject: string,
  systems: readonly string[],
): Promise<Contents | Impossible> {
  if (file.size > LIMITS.fileSize) return { impossible: `${subject} is over the limit of ${FILE_LIMIT}.` };
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    const why = error instanceof TypeError ? 'is not in UTF-8. Save it as UTF-8, and try again' : 'could not be read';
    return { impossible: `${subject} ${why}.` };
  }
  return readText(text, subject, systems);
}

/** Joins two parts of one journal, or returns both unchanged if they cannot be merged. */
function joined(earlier: Excerpt, later: Excerpt): Excerpt[] {
  if (earlier.follows) {
    const entries = inOrder([...earlier.entries, ...entriesNotIn(earlier.entries, later.entries)]);
    const ids = new Set([...earlier.follows.ids, ...entries.map(({ id }) => id)]);
    const unseen = later.follows?.ids.filter((id) => !ids.has(id)) ?? [];
    return [{ ...earlier, entries, follows: { ...earlier.follows, ids: [...earlier.follows.ids, ...unseen] } }];
  }
  const both = merge(earlier, later);
  return 'impossible' in both ? [earlier, later] : [both];
}

/** Combines the contents of several files or links. The parts of a journal may come in any order. */
export function combined(all: readonly Contents[]): Contents {
  const parts = all.flatMap((each) => each.journals);
  const start = ({ follows }: Excerpt) => follows?.count ?? 0;
  const byId = new Map<string, Excerpt[]>(parts.map(({ id }) => [id, []]));
  for (const part of parts.toSorted((a, b) => start(a) - start(b))) {
    const [first, ...unjoined] = byId.get(part.id) ?? [];
    byId.set(part.id, first ? [...joined(first, part), ...unjoined] : [part]);
  }
  return {
    journals: [...byId.values()].flat(),
    damaged: all.flatMap((each) => each.damaged),
    cards: all.flatMap((each) => each.cards),
    pinInputs: all.flatMap((each) => each.pinInputs),
    lastInputs: Object.assign({}, ...all.map((each) => each.lastInputs)),
    rolls: all.flatMap((each) => each.rolls),
    lists: all.flatMap((each) => each.lists),
  };
}
