import type { core } from 'zod/mini';
import { EMPTY, type Fault, MOST_BYTES, type LoadResult, SIZE_LIMIT, type Stored, VERSION } from './format';
import { storedSchema } from './schema';

const refuse = (cause: Fault['cause'], message: string) => ({ fault: { cause, message } });

function describeIssue(issue: core.$ZodIssue): string {
  const field = issue.path.join('.');
  if (issue.code === 'unrecognized_keys') return `${[...issue.path, issue.keys[0]].join('.')} is not a known field`;
  if (issue.code === 'invalid_type') return `${field} is missing or is not of type ${issue.expected}`;
  if (issue.code === 'invalid_format' && issue.format === 'datetime') {
    return `${field} is not a time in the form 2026-03-01T19:30:00Z`;
  }
  return `${field} ${issue.code === 'custom' && issue.message.startsWith('has') ? issue.message : 'is not valid'}`;
}

type Json = Record<string, unknown>;

/** Text of this site, of a format up to `latest`. `subject` begins the message of a refusal: "That file". */
export function parseJson(
  text: string,
  subject: string,
  latest = VERSION,
): { json: Json; fault?: undefined } | { json?: undefined; fault: Fault } {
  let json: Json | null;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse('corrupt', `${subject} is damaged or cut off: it is not valid JSON in UTF-8.`);
  }
  if (json?.format !== EMPTY.format) return refuse('corrupt', `${subject} is not Spirit Codex data.`);
  if (typeof json.version === 'number' && json.version > latest) {
    const versions = `format ${json.version}; this one reads up to ${latest}`;
    return refuse('newer', `${subject} is from a newer Spirit Codex (${versions}). Update the site to open it.`);
  }
  return { json };
}

const isOversized = (text: string) => new Blob([text]).size > MOST_BYTES;
const refuseSize = (subject: string) => refuse('oversized', `${subject} is over the limit of ${SIZE_LIMIT}.`);

/** Checks stored text. */
export function parseStored(text: string, subject: string): LoadResult {
  if (isOversized(text)) return refuseSize(subject);
  const { json, fault } = parseJson(text, subject);
  return fault ? { fault } : checkShape(json, subject);
}

/** Checks data that is about to be saved, and gives its text. A list that it shares with `before` is sound already. */
export function checkChange(
  before: Stored,
  after: Stored,
): { data: Stored; text: string; fault?: undefined } | { fault: Fault } {
  const subject = 'With this change, the data';
  const shared = (Object.keys(before) as (keyof Stored)[]).filter(
    (name) => Array.isArray(before[name]) && before[name] === after[name],
  );
  const sharedOf = (source: Stored) => Object.fromEntries(shared.map((name) => [name, source[name]]));
  const changed = parseStored(JSON.stringify({ ...after, ...sharedOf(EMPTY) }), subject);
  if (changed.fault) return changed;
  const data = { ...changed.data, ...sharedOf(before) };
  const text = JSON.stringify(data);
  return isOversized(text) ? refuseSize(subject) : { data, text };
}

/** Checks the part of a file that would be stored as this text. */
export function checkStored(json: Json, subject: string): LoadResult {
  const tooMuch = `${subject} is over the limit of ${SIZE_LIMIT} for all but characters.`;
  return isOversized(JSON.stringify(json)) ? refuse('oversized', tooMuch) : checkShape(json, subject);
}

function checkShape(json: Json, subject: string): LoadResult {
  const { data, error } = storedSchema.safeParse(json);
  if (data) return { data };
  const [issue] = error.issues;
  return issue?.code === 'too_big'
    ? refuse('oversized', `${subject} is over a limit: ${issue.path.join('.')} holds at most ${issue.maximum}.`)
    : refuse('corrupt', `${subject} is damaged: ${issue && describeIssue(issue)}.`);
}
