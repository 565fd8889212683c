import type { CollectionEntry } from 'astro:content';
import type { z } from 'zod';
import type { SwitchName } from '../lib/systems';
import type { flippedSchema, ruleSchema, rulingSchema, storySchema, systemSchema, termSchema } from './schemas';

/** Every entry's id is permanent: `<system>/<slug>`. */
interface Entry {
  id: string;
  system: string;
  slug: string;
  file: string;
}

interface Marked {
  /** The ruling behind each "(site ruling)" in its short text, in order. */
  restsOn: string[];
}

type Comparisons = z.infer<typeof systemSchema>['compare'];

export type FlippedText = z.infer<typeof flippedSchema>;

export interface Rule extends Entry, Marked, z.infer<typeof ruleSchema> {
  entry: CollectionEntry<'rules'>;
}

export interface Ruling extends Entry, z.infer<typeof rulingSchema> {
  /** Set when a table can flip it. */
  switch?: SwitchName;
  sections: string[];
}

export interface Term extends Entry, Marked, z.infer<typeof termSchema> {}

export interface System extends z.infer<typeof systemSchema> {
  id: string;
  file: string;
  entry: CollectionEntry<'systems'>;
  compare: { [Question in keyof Comparisons]: Comparisons[Question] & Marked };
  /** In reading order. */
  rules: Rule[];
  chapters: { title: string; rules: Rule[] }[];
  /** The weightiest kind first. */
  rulings: Ruling[];
  terms: Term[];
  story?: z.infer<typeof storySchema>;
}
