// A character, or one line of its journal, as a chat message.
import { formatCount, formatNumber } from '../text/format';
import { type Excerpt, excerptOf, type Journal } from '../journal/entries';
import { QUOTE_FORMATS, roomForLink } from '../share/quote';
import { shorten } from '../text/shorten';
import type { Actor } from './action';
import { formatHour, type JournalLine } from './journal';
import { visibleCounters } from './sheet';

/** Limits on the text, which leave most of a message for the link. */
const SUMMARY_LIMITS = { lines: 4, characters: 100 };
/** No message has room for the ids of more entries than this. */
const MOST_ENTRIES = 200;

const when = ({ day, hour }: Pick<JournalLine, 'day' | 'hour'>) => `day ${formatNumber(day)}, ${formatHour(hour)}`;

/** Formats a journal line, with a link to its working if there is one. `site` is the site's base URL. */
export function lineForChat(name: string, line: JournalLine, site: string): string {
  const { text, dice, rolled, link } = line;
  const thrown = dice && `${dice} (${rolled ? 'rolled by the site' : 'typed'}) → `;
  return QUOTE_FORMATS.Discord({
    title: name,
    subtitle: when(line),
    lines: [(thrown ?? '') + text],
    url: link && site + link,
  });
}

function describeSheet({ system, sheet }: Actor, recentLines: readonly string[], unsent: number): string[] {
  const counters = visibleCounters(system, sheet).map(({ value, total, unit }) =>
    total === undefined ? `${formatNumber(value)} ${unit}` : `${formatNumber(value)} of ${formatNumber(total)} ${unit}`,
  );
  const shown = recentLines.slice(-SUMMARY_LIMITS.lines);
  const earlier = unsent - shown.length;
  return [
    counters.join(' · '),
    earlier > 0 ? `After ${formatCount(earlier, 'other new entry', 'other new entries')}:` : '',
    ...shown.map((text) => shorten(text, SUMMARY_LIMITS.characters)),
  ].filter(Boolean);
}

export interface ChatMessage {
  text: string;
  url: string;
  /** How many of the latest entries the link holds. */
  holds: number;
}

/**
 * Builds a message with the name, day, counters, recent changes and a link holding as many entries as fit. `news` holds
 * the text of the latest of the `unsent` entries, oldest first.
 */
export async function sheetForChat(
  actor: Actor,
  journal: Journal,
  { unsentLines, unsent }: { unsentLines: readonly string[]; unsent: number },
  linkTo: (excerpt: Excerpt) => Promise<string>,
): Promise<ChatMessage> {
  const [title, lines] = [`${actor.sheet.name}, ${when(actor.sheet)}`, describeSheet(actor, unsentLines, unsent)];
  const room = roomForLink(title, lines);
  let [fitting, tooMany] = [0, Math.min(journal.entries.length, MOST_ENTRIES) + 1];
  // Binary search, trying the whole journal first: it needs no `follows`, so it can fit when an excerpt does not.
  for (let count = tooMany - 1; tooMany - fitting > 1; count = (fitting + tooMany) >> 1) {
    if ((await linkTo(excerptOf(journal, count))).length <= room) fitting = count;
    else tooMany = count;
  }
  const excerpt = excerptOf(journal, fitting);
  const url = await linkTo(excerpt);
  return { text: QUOTE_FORMATS.Discord({ title, lines, url }), url, holds: excerpt.entries.length };
}
