// Passes time for several characters at once. Each gets an entry in its own journal.
import { loadGame } from '../../../browser/play/games';
import type { Values } from '../../../lib/calculator/input';
import { formatCount, formatList } from '../../../lib/text/format';
import { proposeMove } from '../../../lib/play/acting';
import type { Sheet } from '../../../lib/play/sheet';
import { apply } from '../../sheet/actions/apply';
import { type LoadedJournal } from '../../../browser/store/loaded-journal';
import { offerUndo, type Written } from '../../../browser/store/undo-offer';
import type { Impossible } from '../../../lib/rules/working';

export interface Span {
  /** The start of the confirmation message, such as "An hour passed". */
  message: string;
  /** Returns the inputs of the `wait` action, given the character's latest stored sheet. */
  values(sheet: Sheet): Values;
}

type Failure = { journal: LoadedJournal; reason: string };

/** With more characters than this, the message gives a count instead of names. */
const MOST_NAMED = 3;

export const nameOf = ({ state, system }: LoadedJournal) => String(state.values.name ?? `Unnamed (${system})`);

const listNames = (journals: readonly LoadedJournal[]) => formatList(journals.map(nameOf), 'and');

function describeFailures(prefix: string, failures: readonly Failure[]): string[] {
  return [...new Set(failures.map(({ reason }) => reason))].map((reason) => {
    const journals = failures.flatMap((failure) => (failure.reason === reason ? failure.journal : []));
    return `${prefix} ${listNames(journals)}: ${reason}`;
  });
}

/** One character's failure is reported but does not stop the others. Returns the failure only if all of them fail. */
export async function passTime(
  journals: readonly LoadedJournal[],
  { message, values }: Span,
): Promise<Impossible | undefined> {
  const [entries, failures]: [(Written & { journal: LoadedJournal })[], Failure[]] = [[], []];
  const games = await Promise.all(
    journals.map(async (journal) => ({ journal, game: await loadGame(journal.system, 'wait') })),
  );
  const outcomes = games.map(async ({ journal, game }) => ({
    journal,
    outcome: await apply(journal, 'wait', (actor) =>
      proposeMove(game, actor, { action: 'wait', values: values(actor.sheet) }),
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
  offerUndo([`${message} for ${who}.`, ...failed].join(' '), entries);
  return undefined;
}
