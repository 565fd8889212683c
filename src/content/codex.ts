import { getCollection } from 'astro:content';
import { SWITCHES, type SwitchName } from '../lib/switches';
import { TABLES } from '../lib/tables';
import type { Rule, System } from './model';
import { contentFaults } from './references';

/** The whole content, joined up and checked. Pages only read it. */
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

async function readSystems(): Promise<System[]> {
  const [systems, ruleEntries, rulings, glossary] = await Promise.all([
    getCollection('systems'),
    getCollection('rules'),
    getCollection('rulings'),
    getCollection('glossary'),
  ]);
  const allRules = ruleEntries.map((entry): Rule => {
    const [system = '', slug = ''] = entry.id.split('/');
    return { ...entry.data, id: entry.id, system, slug, file: entry.filePath ?? '', entry };
  });
  const stray = allRules.find((rule) => !systems.some(({ id }) => id === rule.system));
  if (stray) throw new Error(`${stray.file}: there is no src/content/systems/${stray.system}.mdx`);

  return systems
    .map((entry): System => {
      const rules = allRules.filter((rule) => rule.system === entry.id).sort((a, b) => a.order - b.order);
      return {
        ...entry.data,
        id: entry.id,
        file: entry.filePath ?? '',
        entry,
        rules,
        chapters: [...Map.groupBy(rules, (rule) => rule.chapter)].map(([title, inChapter]) => ({
          title,
          rules: inChapter,
        })),
        rulings: entriesOf(rulings.find(({ id }) => id === entry.id)).map((ruling) =>
          ruling.slug in SWITCHES ? { ...ruling, switch: ruling.slug as SwitchName } : ruling,
        ),
        terms: entriesOf(glossary.find(({ id }) => id === entry.id)).sort((a, b) => a.term.localeCompare(b.term, 'en')),
      };
    })
    .sort((a, b) => a.order - b.order);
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
  const faults = contentFaults(systems, TABLES);
  if (faults.length > 0) throw new Error(`The content has faults:\n${faults.join('\n')}`);
  const rules = systems.flatMap((system) => system.rules);
  return { systems, system: finder('system', systems), rule: finder('rule', rules) };
}

let built: Promise<Codex> | undefined;

/** Read once in a build, and afresh for each page while an author edits. */
export function loadCodex(): Promise<Codex> {
  return import.meta.env.DEV ? readCodex() : (built ??= readCodex());
}
