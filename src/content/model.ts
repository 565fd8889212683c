import type { CollectionEntry } from 'astro:content';
import type { z } from 'zod';
import type { SwitchName } from '../lib/switches';
import type { ruleSchema, rulingSchema, systemSchema, termSchema } from './schemas';

/** Every entry's id is permanent: `<system>/<slug>`. */
interface Entry {
  id: string;
  system: string;
  slug: string;
  file: string;
}

export interface Rule extends Entry, z.infer<typeof ruleSchema> {
  entry: CollectionEntry<'rules'>;
}

export interface Ruling extends Entry, z.infer<typeof rulingSchema> {
  /** Set when a table can flip it. */
  switch?: SwitchName;
}

export interface Term extends Entry, z.infer<typeof termSchema> {}

export interface System extends z.infer<typeof systemSchema> {
  id: string;
  file: string;
  entry: CollectionEntry<'systems'>;
  /** In reading order. */
  rules: Rule[];
  chapters: { title: string; rules: Rule[] }[];
  rulings: Ruling[];
  terms: Term[];
}
