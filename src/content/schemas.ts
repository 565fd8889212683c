import { z } from 'zod';

const text = z.string().trim().min(1);
const slug = z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'Use lower-case words and hyphens');
const ruleId = z.string().regex(/^[a-z]+\/[a-z\d-]+$/, 'Use a rule’s id, such as shaman/nodes');

export const ruleSchema = z.strictObject({
  title: text.max(60),
  /** The short answer: also the search excerpt and the link preview. */
  summary: text.max(260),
  chapter: text,
  order: z.int().positive(),
  /** What a player would call it. */
  aliases: z.array(text).min(3),
  calculator: slug.optional(),
  /** Inputs laid over the calculator's example on this page. */
  opensOn: z.record(slug, z.string()).optional(),
  related: z.array(ruleId).default([]),
  origin: z.enum(['source', 'parent-game']).default('source'),
  /** Only where it is not the system's author. */
  author: text.optional(),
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

export const systemSchema = z.strictObject({
  name: text,
  order: z.int().positive(),
  game: text,
  summary: text.max(160),
  aliases: z.array(text),
  credit: creditSchema,
  compare: z.record(
    z.enum(Object.keys(COMPARISONS) as (keyof typeof COMPARISONS)[]),
    z.strictObject({ text: text.max(200), rule: ruleId }),
  ),
});

export const rulingSchema = z.strictObject({
  title: text,
  /** What the source says, restated. */
  source: text,
  /** What this site does. */
  site: text,
  why: text,
  /** The pages that show it. The first is its home. */
  rules: z.array(ruleId).min(1),
});

export const termSchema = z.strictObject({
  term: text,
  standsFor: text.optional(),
  also: z.array(text).default([]),
  definition: text.max(260),
  rule: ruleId,
  /** False for an everyday word, which is listed in the glossary but never marked in a rule. */
  marked: z.boolean().default(true),
});

/** A system's rulings stand in one file, by id, and so do its terms. */
export const rulingFileSchema = z.record(slug, rulingSchema);
export const termFileSchema = z.record(slug, termSchema);
