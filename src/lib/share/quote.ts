import { shorten } from '../text/shorten';

/** Something worth pasting into a chat or a forum: a rule's short answer, a passage, a result or a character. */
export interface Quote {
  title: string;
  /** Follows the title on its line. */
  subtitle?: string;
  lines: readonly string[];
  /** Final lines that qualify the others. They are shortened separately, so they survive when `lines` is cut. */
  caveats?: readonly string[];
  url?: string;
}

export type LinkedQuote = Quote & { url: string };

/** The most characters that Discord takes in a message. */
const CHAT_LIMIT = 2000;

/** The link is omitted if it leaves fewer characters than this for each part of the quote. */
const SHORTEST_PART = 20;
const LINK_LEFT_OUT = '(The link is too long for chat.)';

/** Added to text that a flipped ruling has changed, because its link shows other readers the default. */
export const OWN_RULING = '(Our table’s ruling, not the site’s default.)';

/** An invisible character that breaks up a mention or a tag without changing how it reads. */
const BREAK = '\u200b';

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Plain text is pasted into chats too, so mentions are disabled in every format. */
const plain = (text: string) => oneLine(text).replaceAll('@', `@${BREAK}`);

const discord = (text: string) =>
  plain(text)
    .replace(/[\\*_~`|<>[\]#]|:(?=\S)|^[-+]/g, '\\$&')
    .replace(/^(\d+)\.(?= )/, '$1\\.');

// BBCode has no escape that all forums share.
const bbcode = (text: string) => plain(text).replaceAll('[', `[${BREAK}`);

/** Percent-encodes the characters in a URL's query and fragment that could be read as markup or a mention. */
const escapeUrl = (url: string, signs = /[@*_~`|<>[\]()\s]/g) =>
  url.replace(/[?#].*/s, (rest) =>
    rest.replace(signs, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`),
  );

/** Discord ignores markup between angle brackets, so underscores stay unencoded, which shortens character links. */
const bracketed = (url: string) => `<${escapeUrl(url, /[@*~`|<>[\]()\s]/g)}>`;

type Format = (quote: Quote) => string;

/** The lines under a quote's title. */
export const bodyOf = ({ lines, caveats = [] }: Quote) => [...lines, ...caveats];

const titled = (title: string, subtitle?: string) => (subtitle ? `${title} · ${subtitle}` : title);

const wholeDiscord: Format = (quote) =>
  [
    titled(`**${discord(quote.title)}**`, discord(quote.subtitle ?? '')),
    ...bodyOf(quote).map((line) => `> ${discord(line)}`),
    ...(quote.url ? [bracketed(quote.url)] : []),
  ].join('\n');

const wholePlain: Format = (quote) =>
  [
    ...[titled(quote.title, quote.subtitle), ...bodyOf(quote)].map(plain),
    ...(quote.url ? [escapeUrl(quote.url)] : []),
  ].join('\n');

const wholeBbcode: Format = (quote) => {
  const title = quote.url ? `[url=${escapeUrl(quote.url)}]${bbcode(quote.title)}[/url]` : bbcode(quote.title);
  return `[quote]${titled(`[b]${title}[/b]`, bbcode(quote.subtitle ?? ''))}\n${bodyOf(quote).map(bbcode).join('\n')}[/quote]`;
};

/** Cuts each part to `most` characters. This comes before escaping, so no escape is ever split. */
function shortened({ title, subtitle = '', lines, caveats = [], url }: Quote, most: number): Quote {
  const cut = (text: string) => shorten(oneLine(text), most);
  const cutLines = (all: readonly string[]) =>
    all.length ? shorten(all.map(oneLine).join('\n'), most).split('\n') : [];
  return { title: cut(title), subtitle: cut(subtitle), lines: cutLines(lines), caveats: cutLines(caveats), url };
}

const fits = (text: string) => text.length <= CHAT_LIMIT;

/** Wraps a format to fit the chat limit, by shortening the longest parts of the quote as little as possible. */
function forChat(format: Format): Format {
  return (quote) => {
    const whole = format(quote);
    if (fits(whole)) return whole;
    const keepsLink = fits(format(shortened(quote, SHORTEST_PART)));
    const kept = keepsLink ? quote : { ...quote, caveats: [...(quote.caveats ?? []), LINK_LEFT_OUT], url: undefined };
    let [fitting, tooLong] = [SHORTEST_PART, CHAT_LIMIT + 1];
    while (tooLong - fitting > 1) {
      const middle = Math.floor((fitting + tooLong) / 2);
      if (fits(format(shortened(kept, middle)))) fitting = middle;
      else tooLong = middle;
    }
    return format(shortened(kept, fitting));
  };
}

export const plainQuote = forChat(wholePlain);

/** BBCode is for forums, so it alone has no limit. */
export const QUOTE_FORMATS = { Discord: forChat(wholeDiscord), BBCode: wholeBbcode, 'Plain text': plainQuote };

/** Whether the quote and its link fit both chat formats, with each part cut to `most` characters. */
export const fitsChat = (quote: Quote, most = Infinity) =>
  [wholeDiscord, wholePlain].every((format) => fits(format(shortened(quote, most))));

/**
 * The longest link that fits in Discord with this text unshortened, or 0 if the text leaves no room. A character that
 * must be percent-encoded, such as `@`, counts as three. Base64url has none of those.
 */
export const roomForLink = (title: string, lines: readonly string[]) =>
  Math.max(0, CHAT_LIMIT - wholeDiscord({ title, lines }).length - '\n<>'.length);
