// Short texts are also shown and exported as plain text, so a ruling in one is marked with words, not markup.

export const RULING_KINDS = {
  outcome: { one: 'Changes a number or an outcome', all: 'Rulings that change a number or an outcome' },
  reading: { one: 'Settles a reading', all: 'Rulings that settle a reading' },
  note: { one: 'Only a note', all: 'Notes' },
} as const;

export type RulingKind = keyof typeof RULING_KINDS;

/** The most important kind comes first. */
export const KIND_NAMES = Object.keys(RULING_KINDS) as RulingKind[];

export const MARK_WORDS = 'site ruling';
export const MARK = ` (${MARK_WORDS})`;

const RULED = /<Ruled by="([^"]*)">(.*?)<\/Ruled>/gs;

/** Each `<Ruled>` of a text, in order. */
export const ruledIn = (text: string) => Array.from(text.matchAll(RULED), ([, by = '', words = '']) => ({ by, words }));

/** Only a ruling that changes an outcome is marked for the reader. */
export const isMarked = (ruling?: { kind: RulingKind }) => ruling?.kind === 'outcome';

/** Drops each `<Ruled>` tag, and puts "(site ruling)" after the words of those that `marks` accepts. */
export const plainText = (text: string, marks: (slug: string) => boolean = () => true) =>
  text.replace(RULED, (_, by: string, words: string) => (marks(by) ? words + MARK : words));

/** A short text as it is shown, with the id of the ruling behind each of its marks. */
export function readShortText(text: string, system: string, rulings: readonly { slug: string; kind: RulingKind }[]) {
  const marks = (by: string) => isMarked(rulings.find(({ slug }) => slug === by));
  return {
    text: plainText(text, marks),
    restsOn: ruledIn(text).flatMap(({ by }) => (marks(by) ? `${system}/${by}` : [])),
  };
}

export const slugOf = (id: string) => id.replace(/.*\//, '');
