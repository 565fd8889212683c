import { z } from 'zod';
import { SWITCHES, type SwitchName } from '../lib/systems';
import { KIND_NAMES, MARK, plainText, ruledIn } from './ruled';

const text = z.string().trim().min(1);
const slug = z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'Use lower-case words and hyphens');
const ruleId = z.string().regex(/^[a-z]+\/[a-z\d-]+$/, 'Use a rule’s id, which is <system>/<name>');

/** The maximum length of each short text, in characters. The published JSON schemas guarantee these limits. */
export const LONGEST = { summary: 260, comparison: 200, definition: 260, fact: 90 };
export const MOST_WORDS_IN_ANSWER = 40;

/** Plain text, except for `<Ruled by>` tags around words that rest on a ruling. */
const shortText = (longest: number) =>
  text
    .refine((words) => plainText(words).length <= longest, `At most ${longest} characters, counting each "${MARK}"`)
    .refine((words) => {
      const plain = plainText(words);
      return !plain.includes('Ruled') && plain.split(MARK).length === ruledIn(words).length + 1;
    }, 'Mark a ruling as <Ruled by="its-id">words</Ruled>');

const sections = z.array(text).describe('The original’s headings or section numbers for it, where it shows any');

/** The text to show instead when the switch `by` is flipped. */
export const flippedSchema = z.strictObject({ by: z.enum(Object.keys(SWITCHES) as SwitchName[]), text: text.max(260) });

const factsSchema = z
  .record(text.max(16).regex(/\D/), shortText(LONGEST.fact))
  .refine((facts) => [2, 3, 4].includes(Object.keys(facts).length), 'Give two to four facts, or none');

export const ruleSchema = z.strictObject({
  title: text.max(60),
  /** The short answer: also the search excerpt and the link preview. */
  summary: shortText(LONGEST.summary),
  /** The numbers that do not fit in the short answer, by label. */
  facts: factsSchema.optional(),
  flipped: flippedSchema.optional().describe('The short answer at a table that has flipped this switch'),
  chapter: text,
  order: z.int().positive(),
  /** What a player would call it. */
  aliases: z.array(text).min(3),
  calculator: slug.optional(),
  /** Input values that override the calculator's example on this page. */
  opensOn: z.record(slug, z.string()).optional(),
  related: z.array(ruleId).default([]),
  origin: z.enum(['source', 'parent-game']).default('source'),
  /** Set only when it differs from the system's author. */
  author: text.optional(),
  optionalChapter: text.optional().describe('The title of the optional chapter of the original that it comes from'),
  sections: sections.default([]),
});

export const COMPARISONS = {
  found: 'How is a spirit found?',
  asked: 'How is it asked?',
  paid: 'How is it paid?',
  kept: 'How is it kept?',
  failure: 'What does failure cost?',
  dice: 'Which dice?',
  bookkeeping: 'How much bookkeeping?',
} as const;

export const creditSchema = z.strictObject({
  work: text,
  author: text,
  attribution: text,
  links: z.array(
    z.strictObject({
      label: text,
      url: z.url({ protocol: /^https?$/ }),
      /** False for a page that only quotes or discusses the work. */
      original: z.boolean().default(true),
    }),
  ),
});

/** An example of play. Its text has no calculated figures, because the build runs each step to get them. */
export const storySchema = z.strictObject({
  title: text.max(60),
  summary: text.max(160),
  opening: text,
  steps: z.array(
    z.strictObject({
      title: text,
      text,
      rule: ruleId,
      action: slug,
      values: z.record(slug, z.string()).default({}),
      /** The names of the calculator's results to show. */
      shows: z.array(slug).default([]),
      /** Shows, in this order, the dice and lines of working that contain each text. The default is the dice alone. */
      working: z.union([text, z.array(text)]).optional(),
      /** The rulings that the step's outcome rests on. */
      rulings: z.array(slug).default([]),
    }),
  ),
});

export const systemSchema = z.strictObject({
  name: text,
  game: text,
  summary: text.max(160),
  aliases: z.array(text),
  credit: creditSchema,
  compare: z.record(
    z.enum(Object.keys(COMPARISONS) as (keyof typeof COMPARISONS)[]),
    z.strictObject({ text: shortText(LONGEST.comparison), rule: ruleId }),
  ),
});

export const rulingSchema = z.strictObject({
  title: text,
  kind: z
    .enum(KIND_NAMES, {
      error:
        'Give the ruling a kind: outcome (it changes a number or an outcome), reading (it settles one) or note (it decides nothing). An outcome or a reading also needs summaries',
    })
    .describe('It changes a number or an outcome, settles a reading, or is only a note'),
  /** What the source says, restated. */
  source: text,
  /** What this site does. */
  site: text,
  flipped: flippedSchema.optional().describe('What a table that has flipped this switch does'),
  why: text,
  /** The rules whose pages show it. The first is its main rule. */
  rules: z.array(ruleId).min(1),
  summaries: z.array(ruleId).optional().describe('The rules whose short answers or facts rest on it. A note has none'),
  /** Set only when they differ from the sections of its main rule. */
  sections: sections.optional(),
});

const checkedRulingSchema = rulingSchema
  .refine(({ kind, summaries }) => kind === 'note' || summaries, {
    path: ['summaries'],
    error: 'Read the short answer of each of its rules, and list those that rest on it. If none does, write []',
  })
  .refine(({ rules, summaries = [] }) => summaries.every((id) => rules.includes(id)), {
    path: ['summaries'],
    error: 'Each must be one of its rules',
  });

export const termSchema = z.strictObject({
  term: text,
  standsFor: text.optional(),
  also: z.array(text).default([]),
  definition: shortText(LONGEST.definition),
  rule: ruleId,
  /** False for an everyday word, which is listed in the glossary but never marked in a rule. */
  marked: z.boolean().default(true),
});

/** Each system has one file of rulings and one of terms, both keyed by slug. */
export const rulingFileSchema = z.record(slug, checkedRulingSchema);
export const termFileSchema = z.record(slug, termSchema);
