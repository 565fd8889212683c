import { getCollection } from 'astro:content';
import { MANIFESTS, SWITCHES, type SwitchName, TABLES } from '../lib/systems';
import { flippedFaults } from './flipped';
import type { Rule, Ruling, System } from './model';
import { contentFaults } from './references';
import { KIND_NAMES, readShortText } from './ruled';
import { ruledFaults } from './ruled-faults';

/** All the content, cross-referenced and validated. Pages do not modify it. */
export interface Codex {
  systems: System[];
  system(id: string): System;
  rule(id: string): Rule;
}

function entriesOf<Data>(file: { id: string; filePath?: string; data: Record<string, Data> } | undefined) {
  if (!file) return [];
  const { id: system, filePath = '' } = file;
  return Object.entries(file.data).map(([slug, data]) => ({
    ...data,
    id: `${system}/${slug}`,
    system,
    slug,
    file: filePath,
  }));
}

function readRulings(written: (Omit<Ruling, 'sections'> & Partial<Ruling>)[], rules: readonly Rule[]): Ruling[] {
  return written
    .map((ruling) => ({
      ...ruling,
      ...(ruling.slug in SWITCHES && { switch: ruling.slug as SwitchName }),
      sections: ruling.sections ?? rules.find(({ id }) => id === ruling.rules[0])?.sections ?? [],
    }))
    .sort((a, b) => KIND_NAMES.indexOf(a.kind) - KIND_NAMES.indexOf(b.kind));
}

type ReadShort = (text: string) => ReturnType<typeof readShortText>;

function readComparisons({ data }: System['entry'], read: ReadShort) {
  const answers = Object.entries(data.compare).map(([question, { text, rule }]) => [question, { ...read(text), rule }]);
  return Object.fromEntries(answers) as System['compare'];
}

function readRule(entry: Rule['entry'], read: ReadShort): Rule {
  const [system = '', slug = ''] = entry.id.split('/');
  const { text: summary, restsOn } = read(entry.data.summary);
  const facts = Object.entries(entry.data.facts ?? {}).map(([label, text]) => ({ label, ...read(text) }));
  return { ...entry.data, summary, restsOn, facts, id: entry.id, system, slug, file: entry.filePath ?? '', entry };
}

async function readSystems(): Promise<System[]> {
  const [systems, ruleEntries, rulings, glossary, stories] = await Promise.all([
    getCollection('systems'),
    getCollection('rules'),
    getCollection('rulings'),
    getCollection('glossary'),
    getCollection('stories'),
  ]);
  const systemOf = ({ id }: { id: string }) => id.split('/')[0];
  const unlisted = [...systems, ...ruleEntries]
    .map(systemOf)
    .find((system) => !MANIFESTS.some(({ id }) => id === system));
  if (unlisted) throw new Error(`src/content/${unlisted}: add this system to src/lib/systems/list.ts`);

  return MANIFESTS.map((manifest): System => {
    const entry = systems.find(({ id }) => id === manifest.id);
    if (!entry) throw new Error(`src/lib/systems/list.ts: there is no src/content/${manifest.id}/index.mdx`);
    const written = entriesOf(rulings.find(({ id }) => id === entry.id));
    const read: ReadShort = (text) => readShortText(text, entry.id, written);
    const rules = ruleEntries
      .filter((rule) => systemOf(rule) === entry.id)
      .map((rule) => readRule(rule, read))
      .sort((a, b) => a.order - b.order);
    return {
      ...entry.data,
      story: stories.find(({ id }) => id === entry.id)?.data,
      id: entry.id,
      order: manifest.order,
      file: entry.filePath ?? '',
      entry,
      compare: readComparisons(entry, read),
      rules,
      chapters: [...Map.groupBy(rules, (rule) => rule.chapter)].map(([title, inChapter]) => ({
        title,
        rules: inChapter,
      })),
      rulings: readRulings(written, rules),
      terms: entriesOf(glossary.find(({ id }) => id === entry.id))
        .map((term) => {
          const { text: definition, restsOn } = read(term.definition);
          return { ...term, written: term.definition, definition, restsOn };
        })
        .sort((a, b) => a.term.localeCompare(b.term, 'en')),
    };
  });
}

function finder<T extends { id: string }>(kind: string, entries: readonly T[]): (id: string) => T {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return (id) => {
    const entry = byId.get(id);
    if (!entry) throw new Error(`There is no ${kind} "${id}"`);
    return entry;
  };
}

async function readCodex(): Promise<Codex> {
  const systems = await readSystems();
  const faults = [...contentFaults(systems, TABLES), ...flippedFaults(systems), ...ruledFaults(systems, TABLES)];
  if (faults.length > 0) throw new Error(`The content has faults:\n${faults.join('\n')}`);
  const rules = systems.flatMap((system) => system.rules);
  return { systems, system: finder('system', systems), rule: finder('rule', rules) };
}

let built: Promise<Codex> | undefined;

/** The result is cached in a build. The development server reloads it on every call, so that edits show. */
export function loadCodex(): Promise<Codex> {
  return import.meta.env.DEV ? readCodex() : (built ??= readCodex());
}
