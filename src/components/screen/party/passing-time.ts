// Passes time for several characters at once. Each gets an entry in its own journal.
import { loadGame } from '../../../browser/play/games';
import { formatCount, formatList } from '../../../lib/text/format';
import { proposeMove } from '../../../lib/play/acting';
import { overviewOf, type Sheet } from '../../../lib/play/sheet';
import { apply } from '../../sheet/actions/apply';
import { type LoadedJournal } from '../../../browser/store/loaded-journal';
import { offerUndo, type Written } from '../../../browser/store/undo-offer';
import type { Impossible } from '../../../lib/rules/working';
import type { Card } from '../../../lib/game-table/cards';
import { HOURS_A_DAY } from '../../../lib/journal/state';
import { type Clock, fallsDue, hoursAt, latestOfClocks } from '../../../lib/play/shared-clock';
import type { PlaySystem } from '../../../lib/play/system';
import { filterValues, type Inputs, type Values } from '../../../lib/calculator/input';

/** One of the table's characters. */
export interface Member {
  journal: LoadedJournal;
  system: PlaySystem;
  sheet: Sheet;
  /** Its clock is within a day of the table's. */
  isInStep: boolean;
}

export interface Span {
  /** The start of the confirmation message, such as "An hour passed". */
  message: string;
  /** The day and hour that everyone reaches. */
  until(clocks: readonly Clock[]): Clock;
}

type Failure = { journal: LoadedJournal; reason: string };

/** With more characters than this, the message gives a count instead of names. */
const MOST_NAMED = 3;
const MOST_DUE_NAMED = 8;

export const nameOf = ({ state, system }: LoadedJournal) => String(state.values.name ?? `Unnamed (${system})`);

const listNames = (journals: readonly LoadedJournal[]) => formatList(journals.map(nameOf), 'and');

function describeFailures(prefix: string, failures: readonly Failure[]): string[] {
  return [...new Set(failures.map(({ reason }) => reason))].map((reason) => {
    const journals = failures.flatMap((failure) => (failure.reason === reason ? failure.journal : []));
    return `${prefix} ${listNames(journals)}: ${reason}`;
  });
}

/** What falls due if this span passes, for the characters and in the table's notes. The latest comes first. */
export function fallingDue(members: readonly Member[], cards: readonly Card[], { until }: Span): string[] {
  if (members.length === 0) return [];
  const sheets = members.map(({ sheet }) => sheet);
  const to = until(sheets);
  const own = members.flatMap(({ system, sheet }) =>
    overviewOf(system, sheet)
      .filter((item) => fallsDue(item, sheet, to))
      .map(({ text, due }) => ({ text: `${sheet.name}: ${text}`, due })),
  );
  const notes = cards.flatMap(({ name, due, done }) =>
    due === undefined || done ? [] : { text: name, due: { day: due } },
  );
  return [...own, ...notes.filter((note) => fallsDue(note, latestOfClocks(sheets), to))]
    .toSorted((a, b) => (b.due?.day ?? 0) - (a.due?.day ?? 0))
    .map(({ text, due }) => `${text} (day ${due?.day})`);
}

function describeDue(due: readonly string[]): string[] {
  const more = due.length > MOST_DUE_NAMED ? [`${due.length - MOST_DUE_NAMED} more`] : [];
  return due.length > 0 ? [`Fell due: ${[...due.slice(0, MOST_DUE_NAMED), ...more].join('; ')}.`] : [];
}

/** What the characters' systems ask about a wait of this length. */
export function questionsAbout(members: readonly Member[], { until }: Span): Inputs {
  const end = hoursAt(until(members.map(({ sheet }) => sheet)));
  const asked = members.flatMap(
    ({ system: { wait }, sheet }) =>
      wait?.asks(sheet, end - hoursAt(sheet)).map((name) => [name, wait.inputs[name]]) ?? [],
  );
  return Object.fromEntries(asked);
}

/** One character's failure is reported but does not stop the others. Returns the failure only if all of them fail. */
export async function passTime(
  members: readonly Member[],
  cards: readonly Card[],
  span: Span,
  answers: Values = {},
): Promise<Impossible | undefined> {
  const until = hoursAt(span.until(members.map(({ sheet }) => sheet)));
  const journals = members.filter(({ sheet }) => hoursAt(sheet) < until).map(({ journal }) => journal);
  const waitOf = (clock: Clock, hours = Math.max(0, until - hoursAt(clock))) => ({
    days: String(Math.floor(hours / HOURS_A_DAY)),
    hours: String(hours % HOURS_A_DAY),
  });
  const [entries, failures]: [(Written & { journal: LoadedJournal })[], Failure[]] = [[], []];
  const games = await Promise.all(
    journals.map(async (journal) => ({ journal, game: await loadGame(journal.system, 'wait') })),
  );
  const outcomes = games.map(async ({ journal, game }) => ({
    journal,
    outcome: await apply(journal, 'wait', (actor) =>
      proposeMove(game, actor, {
        action: 'wait',
        values: { ...filterValues(answers, (name) => game.system.wait?.inputs[name]), ...waitOf(actor.sheet) },
      }),
    ),
  }));
  for (const { journal, outcome } of await Promise.all(outcomes)) {
    if ('impossible' in outcome) failures.push({ journal, reason: outcome.impossible });
    else entries.push({ journal, entry: outcome.entry.id });
  }
  const failed = describeFailures('No time passed for', failures);
  if (entries.length === 0) return { impossible: failed.join(' ') };
  const who =
    entries.length > MOST_NAMED
      ? formatCount(entries.length, 'character')
      : listNames(entries.map(({ journal }) => journal));
  offerUndo(
    [`${span.message} for ${who}.`, ...describeDue(fallingDue(members, cards, span)), ...failed].join(' '),
    entries,
  );
  return undefined;
}
