import type { core } from 'zod/mini';
import { EMPTY, type Fault, MOST_BYTES, type Reading, SIZE_LIMIT, VERSION } from './format';
import { storedSchema } from './schema';

const refuse = (cause: Fault['cause'], message: string): Reading => ({ fault: { cause, message } });

function describeIssue(issue: core.$ZodIssue): string {
  const field = issue.path.join('.');
  if (issue.code === 'unrecognized_keys') return `${[...issue.path, issue.keys[0]].join('.')} is not a known field`;
  if (issue.code === 'invalid_type') return `${field} is missing or is not of type ${issue.expected}`;
  return `${field} ${issue.code === 'custom' && issue.message.startsWith('has') ? issue.message : 'is not valid'}`;
}

/** Checks stored, imported or about-to-be-saved text. `subject` begins the message of a refusal: "That file". */
export function parseStored(text: string, subject: string): Reading {
  if (new Blob([text]).size > MOST_BYTES) return refuse('oversized', `${subject} is over the limit of ${SIZE_LIMIT}.`);

  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse('corrupt', `${subject} is damaged: it is not valid JSON in UTF-8.`);
  }
  if (json?.format !== EMPTY.format) return refuse('corrupt', `${subject} is not Spirit Codex data.`);
  if (typeof json.version === 'number' && json.version > VERSION) {
    const versions = `format ${json.version}; this one reads up to ${VERSION}`;
    return refuse('newer', `${subject} is from a newer Spirit Codex (${versions}). Update the site to open it.`);
  }

  const { data, error } = storedSchema.safeParse(json);
  if (data) return { data };
  const [issue] = error.issues;
  return issue?.code === 'too_big'
    ? refuse('oversized', `${subject} is over a limit: ${issue.path.join('.')} holds at most ${issue.maximum}.`)
    : refuse('corrupt', `${subject} is damaged: ${issue && describeIssue(issue)}.`);
}
