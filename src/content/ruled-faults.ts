import type { Table } from '../lib/rules/table';
import type { Rule, System } from './model';
import { ruledIn, slugOf } from './ruled';

/** A text that is shown apart from its rule's page: a summary, definition, comparison, table cell or table note. */
interface ShortText {
  where: string;
  text: string;
  /** The id of the rule that it comes from. */
  rule: string;
  restsOn: readonly string[];
}

/** A shorter phrase is too likely to match by chance. */
const MIN_COPIED_WORDS = 3;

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

/** Reports a short text that repeats a `<Ruled>` phrase of its rule without marking the ruling. */
function unmarkedCopyFaults({ where, text, rule, restsOn }: ShortText, { rules }: System): string[] {
  const marked = restsOn.map(slugOf);
  return ruledIn(rules.find(({ id }) => id === rule)?.entry.body ?? '')
    .filter(({ by, words }) => !marked.includes(by) && wordsOf(words).length >= MIN_COPIED_WORDS)
    .filter(({ words }) => spaced(text).includes(spaced(words)))
    .map(({ by, words }) => `${where}: "${words}" rests on the ruling ${by}, so mark it`);
}

/** A summary must mark exactly the rulings whose `summaries` list it, and must say if the rule is optional. */
function summaryFaults({ id, file, restsOn, summary, optionalChapter }: Rule, { rulings }: System): string[] {
  const omitsOptional = optionalChapter && !/\boptional\b/i.test(summary);
  return [
    ...(omitsOptional ? [`${file}: summary: say that the rule is optional`] : []),
    ...rulings.flatMap((ruling) => {
      const [listed, marked] = [ruling.summaries?.includes(id), restsOn.includes(ruling.id)];
      if (listed && !marked) return [`${file}: summary: it rests on a ruling, so needs <Ruled by="${ruling.slug}">`];
      return marked && !listed ? [`${ruling.file}: ${ruling.slug}.summaries: add ${id}, which is marked with it`] : [];
    }),
  ];
}

/** Reports text that is known to rest on a ruling but is not marked, and marks that name a note or no ruling. */
export function ruledFaults(systems: readonly System[], tables: readonly Table[]): string[] {
  return systems.flatMap((system) => [
    ...shortTexts(system, tables).flatMap((short) => [
      ...short.restsOn.flatMap((id) => markFaults(short.where, id, system)),
      ...unmarkedCopyFaults(short, system),
    ]),
    ...system.rules.flatMap((rule) => [
      ...ruledIn(rule.entry.body ?? '').flatMap(({ by }) => markFaults(rule.file, `${system.id}/${by}`, system)),
      ...summaryFaults(rule, system),
    ]),
  ]);
}
