// The published formats. A field may be added to them, but never removed, renamed or retyped.

import { z } from 'zod';
import { creditSchema, LONGEST, ruleSchema, rulingSchema, systemSchema, termSchema } from '../../content/schemas';

const id = z.string().describe('Permanent');
const located = {
  address: z.string().describe('Where the site shows it, from the root of its host'),
  url: z.url().describe('The same, on the host that the site was built for'),
};
const entry = { id, system: z.string().describe('A system’s id, and the key of its credit'), ...located };

const shortText = (longest: number) =>
  z
    .string()
    .min(1)
    .max(longest)
    .describe('Plain text. “(site ruling)” follows any words that rest on a ruling which changes an outcome');
const restsOn = z.array(z.string()).describe('The ruling behind each “(site ruling)” in its short text, in order');

const block = z.object({
  kind: z
    .enum(['rule', 'example', 'formula', 'table', 'parent-game', 'not-covered', 'spoiler'])
    .describe('Keep a spoiler hidden until the reader asks for it'),
  title: z.string().optional().describe('The label that the site shows over it'),
  table: z.string().optional().describe('A table’s id'),
  markdown: z.string().describe('GitHub Flavored Markdown, with absolute links'),
});
export type Block = z.infer<typeof block>;

const system = z.object({
  id,
  ...located,
  ...systemSchema.shape,
  order: z.int().positive(),
  compare: z.record(
    systemSchema.shape.compare.keyType,
    systemSchema.shape.compare.valueType.extend({ text: shortText(LONGEST.comparison), restsOn }),
  ),
  text: z.array(block).describe('The core procedure'),
  rules: z.array(z.string()).describe('In reading order'),
});

const rule = z.object({
  ...entry,
  ...ruleSchema.omit({ opensOn: true, facts: true }).shape,
  summary: shortText(LONGEST.summary),
  restsOn,
  facts: z
    .array(z.object({ label: z.string(), text: shortText(LONGEST.fact), restsOn }))
    .describe('The numbers under the short answer'),
  author: z.string().optional().describe('Whose rule this restates. Facts of the parent game have none'),
  spoiler: z.boolean().describe('Some of its text is a spoiler'),
  text: z.array(block),
  rulings: z.array(z.string()),
});

const cell = z.object({
  text: z.string(),
  value: z.number().optional().describe('Set when the cell is a plain number'),
  rule: z.string().optional(),
  ruling: z.string().optional(),
});

const dice = z.object({ count: z.int(), sides: z.int(), drop: z.enum(['lowest', 'highest']).optional() });

const table = z.object({
  ...entry,
  rule: z.string().describe('The rule that shows it'),
  caption: z.string(),
  note: z.string().optional(),
  ruling: z.string().optional().describe('The ruling that the whole table rests on, which its note states'),
  columns: z.array(z.string()),
  roll: z
    .object({ question: z.string().optional(), ways: z.array(z.object({ label: z.string().optional(), dice })) })
    .optional(),
  rows: z.array(
    z.object({
      id: z.string().describe('Permanent within its table'),
      ...located,
      roll: z.array(z.int()).length(2).optional().describe('The lowest and highest totals that pick this row'),
      cells: z.array(cell).describe('One for each column'),
    }),
  ),
});

const term = z.object({
  ...entry,
  ...termSchema.omit({ marked: true }).shape,
  definition: shortText(LONGEST.definition),
  restsOn,
});

const options = z.array(z.object({ value: z.string(), label: z.string() }));

const ruling = z.object({
  ...entry,
  ...rulingSchema.shape,
  switch: z
    .object({ parameter: z.string(), options: options.describe('The first is the default') })
    .optional()
    .describe('Set when a table can flip the ruling'),
});

const calculator = z.object({
  id,
  ...located,
  title: z.string(),
  summary: z.string(),
  rule: z.string().optional(),
  parameters: z.array(
    z.object({
      name: z.string(),
      label: z.string(),
      allowed: z.string().describe('Its limits, in words'),
      default: z.string().optional(),
      follows: z.string().optional().describe('In words, a default that depends on other parameters'),
      options: options.optional(),
    }),
  ),
});

const file = <Entry extends z.ZodType>(entries: Entry) =>
  z.object({
    $schema: z.string(),
    version: z.literal(1),
    notice: z.string(),
    credits: z.record(z.string(), creditSchema).describe('By system'),
    entries: z.array(entries),
  });

/** By the name of the file under /data/v1/. */
export const FILE_SCHEMAS = {
  systems: file(system),
  rules: file(rule),
  tables: file(table),
  glossary: file(term),
  rulings: file(ruling),
  calculators: file(calculator),
};

export type FileName = keyof typeof FILE_SCHEMAS;
export const FILE_NAMES = Object.keys(FILE_SCHEMAS) as FileName[];
export type Entries<Name extends FileName> = z.infer<(typeof FILE_SCHEMAS)[Name]>['entries'];

export function jsonSchemaOf(name: FileName) {
  return z.toJSONSchema(FILE_SCHEMAS[name].meta({ title: `Spirit Codex: ${name}` }), {
    override({ jsonSchema }) {
      // A saved copy of this schema must still accept the fields that later releases add.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
}
