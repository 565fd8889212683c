/** Something worth pasting into a chat or a forum: a rule's short answer, or a result with its working. */
export interface Quote {
  title: string;
  lines: readonly string[];
  url: string;
}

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

export const QUOTE_FORMATS: Record<string, (quote: Quote) => string> = {
  Discord: ({ title, lines, url }) =>
    [`**${discord(title)}**`, ...lines.map((line) => `> ${discord(line)}`), `<${inert(url)}>`].join('\n'),
  BBCode: ({ title, lines, url }) =>
    `[quote][b][url=${inert(url)}]${bbcode(title)}[/url][/b]\n${lines.map(bbcode).join('\n')}[/quote]`,
  'Plain text': ({ title, lines, url }) => [plain(title), ...lines.map(plain), inert(url)].join('\n'),
};
