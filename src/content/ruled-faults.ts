import type { Table } from '../lib/rules/table';
import type { Rule, System } from './model';
import { ruledIn, slugOf } from './ruled';

/** Words that are read without their page. */
interface ShortText {
  where: string;
  text: string;
  /** The rule that they come from. */
  rule: string;
  restsOn: readonly string[];
}

/** Fewer words than this are too common to betray a ruling. */
const TELLING_WORDS = 3;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `;

function tableTexts({ id, rows, note = '', ruling }: Table, rule: string): ShortText[] {
  const where = `src/lib/${id.split('/')[0]}: table ${id}`;
  const whole = ruling ? [ruling] : [];
  const cells = rows.flatMap((row) =>
    row.cells.map((cell) => {
      const { text, ruling: own } = typeof cell === 'object' ? cell : { text: String(cell), ruling: undefined };
      return { where: `${where}: rows.${row.id}`, text, rule, restsOn: own ? [own] : [] };
    }),
  );
  return [{ where: `${where}: note`, text: note, rule, restsOn: whole }, ...cells];
}

function shortTexts({ file, compare, rules, terms }: System, tables: readonly Table[]): ShortText[] {
  return [
    ...rules.flatMap(({ file, id, summary, restsOn, entry }) => [
      { where: `${file}: summary`, text: summary, rule: id, restsOn },
      ...tables
        .filter((table) => entry.body?.includes(`<Table id="${table.id}"`))
        .flatMap((table) => tableTexts(table, id)),
    ]),
    ...terms.map((term) => ({ ...term, where: `${term.file}: ${term.slug}.definition`, text: term.definition })),
    ...Object.entries(compare).map(([question, answer]) => ({ ...answer, where: `${file}: compare.${question}` })),
  ];
}

function markFaults(where: string, id: string, { rulings }: System): string[] {
  const ruling = rulings.find((candidate) => candidate.id === id);
  if (!ruling) return [`${where}: there is no ruling "${id}"`];
  return ruling.kind === 'note' ? [`${where}: ${ruling.slug} is only a note, which is never marked`] : [];
}

/** A short text that repeats, unmarked, what its rule's page marks. */
function echoFaults({ where, text, rule, restsOn }: ShortText, { rules }: System): string[] {
  const marked = restsOn.map(slugOf);
  return ruledIn(rules.find(({ id }) => id === rule)?.entry.body ?? '')
    .filter(({ by, words }) => !marked.includes(by) && wordsOf(words).length >= TELLING_WORDS)
    .filter(({ words }) => spaced(text).includes(spaced(words)))
    .map(({ by, words }) => `${where}: "${words}" rests on the ruling ${by}, so mark it`);
}

/** A short answer's marks are just those that the rulings ask for. */
function summaryFaults({ id, file, restsOn, summary, optionalChapter }: Rule, { rulings }: System): string[] {
  const unsaid = optionalChapter && !/\boptional\b/i.test(summary);
  return [
    ...(unsaid ? [`${file}: summary: say that the rule is optional`] : []),
    ...rulings.flatMap((ruling) => {
      const [listed, marked] = [ruling.summaries?.includes(id), restsOn.includes(ruling.id)];
      if (listed && !marked) return [`${file}: summary: it rests on a ruling, so needs <Ruled by="${ruling.slug}">`];
      return marked && !listed ? [`${ruling.file}: ${ruling.slug}.summaries: add ${id}, which is marked with it`] : [];
    }),
  ];
}

/** Each place that is known to rest on a ruling and does not say so, and each mark that names no such ruling. */
export function ruledFaults(systems: readonly System[], tables: readonly Table[]): string[] {
  return systems.flatMap((system) => [
    ...shortTexts(system, tables).flatMap((short) => [
      ...short.restsOn.flatMap((id) => markFaults(short.where, id, system)),
      ...echoFaults(short, system),
    ]),
    ...system.rules.flatMap((rule) => [
      ...ruledIn(rule.entry.body ?? '').flatMap(({ by }) => markFaults(rule.file, `${system.id}/${by}`, system)),
      ...summaryFaults(rule, system),
    ]),
  ]);
}
