import { rowAnchor, ruleHref, rulingHref, tableAnchor, termHref } from '../../browser/address/links';
import type { Codex } from '../../content/codex';
import type { Rule, System } from '../../content/model';
import { describeParameters } from '../../lib/calculator/parameters';
import { SWITCHES, TABLES } from '../../lib/systems';
import type { Table } from '../../lib/rules/table';
import { loadTools, type Tool } from '../page-data/calculators';
import { readCell } from '../../lib/rules/cells';
import type { Entries, FileName } from './schemas';
import { type MdxComponents, textOf } from './text';

const addressAndUrl = (address: string) => ({ address, url: new URL(address, import.meta.env.SITE).href });

async function systemEntry(system: System, components: MdxComponents) {
  const rules = system.rules.map(({ id }) => id);
  return { ...system, ...addressAndUrl(ruleHref(system.id)), text: await textOf(system, components), rules };
}

async function ruleEntry(rule: Rule, { credit, rulings }: System, components: MdxComponents) {
  const text = await textOf(rule, components);
  return {
    ...rule,
    ...addressAndUrl(ruleHref(rule.id)),
    author: rule.origin === 'source' ? (rule.author ?? credit.author) : undefined,
    spoiler: text.some(({ kind }) => kind === 'spoiler'),
    text,
    rulings: rulings.filter(({ rules }) => rules.includes(rule.id)).map(({ id }) => id),
  };
}

function tableEntry(table: Table, rules: readonly Rule[]) {
  const rule = rules.find(({ entry }) => entry.body?.includes(`<Table id="${table.id}"`));
  if (!rule) throw new Error(`No rule shows the table "${table.id}"`);
  const page = ruleHref(rule.id);
  return {
    ...table,
    ...addressAndUrl(`${page}#${tableAnchor(table.id)}`),
    system: rule.system,
    rule: rule.id,
    columns: [...table.columns],
    roll: table.roll && { ...table.roll, ways: [...table.roll.ways] },
    rows: table.rows.map(({ id, roll, cells }) => ({
      id,
      ...addressAndUrl(`${page}#${rowAnchor(table.id, id)}`),
      roll: roll && [...roll],
      cells: cells.map(readCell),
    })),
  };
}

function switchEntry(parameter: keyof typeof SWITCHES) {
  const options = Object.entries(SWITCHES[parameter].options).map(([value, label]) => ({ value, label }));
  return { parameter, options };
}

function calculatorEntry({ name, href, calculator }: Tool) {
  return { ...calculator, id: name, ...addressAndUrl(href), parameters: describeParameters(calculator) };
}

/** Builds the entries of each file. The file's schema then strips the fields that are not published. */
export const ENTRIES: {
  [Name in FileName]: (codex: Codex, components: MdxComponents) => Entries<Name> | Promise<Entries<Name>>;
} = {
  systems: ({ systems }, components) => Promise.all(systems.map((system) => systemEntry(system, components))),
  rules: ({ systems }, components) =>
    Promise.all(systems.flatMap((system) => system.rules.map((rule) => ruleEntry(rule, system, components)))),
  tables: ({ systems }) =>
    systems.flatMap(({ id, rules }) =>
      TABLES.filter((table) => table.id.startsWith(`${id}/`)).map((table) => tableEntry(table, rules)),
    ),
  glossary: ({ systems }) =>
    systems.flatMap(({ terms }) => terms.map((term) => ({ ...term, ...addressAndUrl(termHref(term.id)) }))),
  rulings: ({ systems }) =>
    systems
      .flatMap(({ rulings }) => rulings)
      .map((ruling) => ({
        ...ruling,
        ...addressAndUrl(rulingHref(ruling.id)),
        switch: ruling.switch && switchEntry(ruling.switch),
      })),
  calculators: async () => (await loadTools()).map(calculatorEntry),
};
