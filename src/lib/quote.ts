/** Something worth pasting into a chat or a forum: a rule's short answer, a passage, or a result with its working. */
export interface Quote {
  title: string;
  lines: readonly string[];
  url: string;
}

/** Follows words that a flipped ruling has changed, as their link will show others the default. */
export const OWN_RULING = '(Our table’s ruling, not the site’s default.)';

/** An invisible character that breaks up a mention or a tag without changing how it reads. */
const BREAK = '\u200b';

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Plain text gets pasted into chats too, so mentions are defused in every format. */
const plain = (text: string) => oneLine(text).replaceAll('@', `@${BREAK}`);

const discord = (text: string) =>
  plain(text)
    .replace(/[\\*_~`|<>[\]#]|:(?=\S)|^[-+]/g, '\\$&')
    .replace(/^(\d+)\.(?= )/, '$1\\.');

// BBCode has no escape that all forums share.
const bbcode = (text: string) => plain(text).replaceAll('[', `[${BREAK}`);

/** An address with nothing in it that a format could read as markup or a mention. */
const inert = (url: string) =>
  url.replace(/[?#].*/, (rest) =>
    rest.replace(/[@*_~`|<>[\]()\s]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`),
  );

export const plainQuote = ({ title, lines, url }: Quote) => [plain(title), ...lines.map(plain), inert(url)].join('\n');

export const QUOTE_FORMATS: Record<string, (quote: Quote) => string> = {
  Discord: ({ title, lines, url }) =>
    [`**${discord(title)}**`, ...lines.map((line) => `> ${discord(line)}`), `<${inert(url)}>`].join('\n'),
  BBCode: ({ title, lines, url }) =>
    `[quote][b][url=${inert(url)}]${bbcode(title)}[/url][/b]\n${lines.map(bbcode).join('\n')}[/quote]`,
  'Plain text': plainQuote,
};
