import type { CollectionEntry } from 'astro:content';
import type { z } from 'zod';
import type { SwitchName } from '../lib/systems';
import type { flippedSchema, ruleSchema, rulingSchema, storySchema, systemSchema, termSchema } from './schemas';

/** The id is `<system>/<slug>` and never changes. */
interface ContentItem {
  id: string;
  system: string;
  slug: string;
  file: string;
}

interface RestsOnRulings {
  /** The ruling behind each "(site ruling)" in its short text, in order. */
  restsOn: string[];
}

type Comparisons = z.infer<typeof systemSchema>['compare'];

export type FlippedText = z.infer<typeof flippedSchema>;

export interface Fact extends RestsOnRulings {
  label: string;
  text: string;
}

export interface Rule extends ContentItem, RestsOnRulings, Omit<z.infer<typeof ruleSchema>, 'facts'> {
  facts: Fact[];
  entry: CollectionEntry<'rules'>;
}

export interface Ruling extends ContentItem, z.infer<typeof rulingSchema> {
  /** Set when the ruling has a switch that a group can flip. */
  switch?: SwitchName;
  sections: string[];
}

export interface Term extends ContentItem, RestsOnRulings, z.infer<typeof termSchema> {
  /** The definition with its `<Ruled>` tags. */
  written: string;
}

export interface System extends z.infer<typeof systemSchema> {
  id: string;
  order: number;
  file: string;
  entry: CollectionEntry<'systems'>;
  compare: { [Question in keyof Comparisons]: Comparisons[Question] & RestsOnRulings };
  /** In reading order. */
  rules: Rule[];
  chapters: { title: string; rules: Rule[] }[];
  /** Sorted by kind, the most important first. */
  rulings: Ruling[];
  terms: Term[];
  story?: z.infer<typeof storySchema>;
}
