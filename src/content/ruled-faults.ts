import type { Table } from '../lib/rules/table';
import type { Rule, System } from './model';
import { switchOf } from './flipped';
import { plainText, ruledIn, slugOf } from './ruled';
import { MOST_WORDS_IN_ANSWER } from './schemas';

/** A text that is shown apart from its rule's page: a summary, fact, definition, comparison, table cell or table note. */
interface ShortText {
  where: string;
  text: string;
  /** The id of the rule that it comes from. */
  rule: string;
  /** Every ruling that it names, whether or not the reader sees a mark. */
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

const tagged = (where: string, written: string, rule: string): ShortText => ({
  where,
  rule,
  text: plainText(written, () => false),
  restsOn: ruledIn(written).map(({ by }) => `${rule.split('/')[0]}/${by}`),
});

const answerTexts = ({ file, id, entry: { data } }: Rule) => [
  tagged(`${file}: summary`, data.summary, id),
  ...Object.entries(data.facts ?? {}).map(([label, text]) => tagged(`${file}: facts.${label}`, text, id)),
];

function shortTexts({ file, entry, rules, terms }: System, tables: readonly Table[]): ShortText[] {
  return [
    ...rules.flatMap((rule) => [
      ...answerTexts(rule),
      ...tables
        .filter((table) => rule.entry.body?.includes(`<Table id="${table.id}"`))
        .flatMap((table) => tableTexts(table, rule.id)),
    ]),
    ...terms.map(({ file, slug, written, rule }) => tagged(`${file}: ${slug}.definition`, written, rule)),
    ...Object.entries(entry.data.compare).map(([question, { text, rule }]) =>
      tagged(`${file}: compare.${question}`, text, rule),
    ),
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

/** A summary and its facts must name exactly the rulings whose `summaries` list it, and must say if the rule is optional. */
function summaryFaults(rule: Rule, { rulings }: System): string[] {
  const { id, file, summary, optionalChapter } = rule;
  const [answer, ...facts] = answerTexts(rule);
  const restsOn = [answer, ...facts].flatMap((short) => short?.restsOn ?? []);
  const omitsOptional = optionalChapter && !/\boptional\b/i.test(summary);
  const isLong = summary.split(/\s+/).length > MOST_WORDS_IN_ANSWER;
  return [
    ...(omitsOptional ? [`${file}: summary: say that the rule is optional`] : []),
    ...(isLong ? [`${file}: summary: use at most ${MOST_WORDS_IN_ANSWER} words, and move numbers into facts`] : []),
    ...facts.flatMap(({ where, restsOn }) =>
      restsOn.some(switchOf) ? `${where}: a fact must hold under both sides of a switch` : [],
    ),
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
