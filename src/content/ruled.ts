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

/** Converts each `<Ruled>` tag to its words followed by "(site ruling)". */
export const plainText = (text: string) => text.replace(RULED, `$2${MARK}`);

/** The id of the ruling behind each mark of a text, in order. */
export const restsOn = (text: string, system: string) => ruledIn(text).map(({ by }) => `${system}/${by}`);

export const slugOf = (id: string) => id.replace(/.*\//, '');
