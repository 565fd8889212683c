import { SWITCHES } from '../lib/systems';
import { type Table, tableFaults } from '../lib/rules/table';
import type { System } from './model';

/** Reports what the schemas cannot check: broken references, duplicate orders and invalid tables. */
export function contentFaults(systems: readonly System[], tables: readonly Table[]): string[] {
  return [...systems.flatMap(systemFaults), ...tables.flatMap(locatedTableFaults), ...unexplainedSwitches(systems)];
}

function systemFaults({ id: system, file, compare, rules, rulings, terms }: System): string[] {
  const known = new Set(rules.map(({ id }) => id));
  const check = (where: string, field: string, ids: readonly string[]) =>
    ids.filter((id) => !known.has(id)).map((id) => `${where}: ${field}: "${id}" is not a rule of ${system}`);
  return [
    ...Object.entries(compare).flatMap(([question, { rule }]) => check(file, `compare.${question}.rule`, [rule])),
    ...rules.flatMap((rule) => check(rule.file, 'related', rule.related)),
    ...rules
      .filter((rule, index) => rules[index - 1]?.order === rule.order)
      .map((rule) => `${rule.file}: order: another rule of ${system} has ${rule.order}`),
    ...rulings.flatMap((ruling) => check(ruling.file, `${ruling.slug}.rules`, ruling.rules)),
    ...terms.flatMap((term) => check(term.file, `${term.slug}.rule`, [term.rule])),
  ];
}

function locatedTableFaults(table: Table): string[] {
  return tableFaults(table).map((fault) => `src/lib/${table.id.split('/')[0]}: table ${table.id}: ${fault}`);
}

function unexplainedSwitches(systems: readonly System[]): string[] {
  const rulings = systems.flatMap((system) => system.rulings);
  return Object.entries(SWITCHES)
    .filter(([name, { rule }]) => !rulings.some((ruling) => ruling.switch === name && ruling.rules.includes(rule)))
    .map(([name, { rule }]) => `The switch ${name}: no ruling of this name is shown on ${rule}`);
}
