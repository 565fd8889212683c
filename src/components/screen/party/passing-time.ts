// Passes time for several characters at once. Each gets an entry in its own journal.
import { loadGame } from '../../../browser/play/games';
import type { Values } from '../../../lib/calculator/input';
import { formatCount, formatList } from '../../../lib/text/format';
import { proposeMove } from '../../../lib/play/acting';
import type { Sheet } from '../../../lib/play/sheet';
import { apply } from '../../sheet/actions/apply';
import { type Head } from '../../../browser/store/heads';
import { offerUndo, type Written } from '../../../browser/store/undo-offer';
import type { Impossible } from '../../../lib/rules/working';

export interface Span {
  /** The start of the confirmation message, such as "An hour passed". */
  told: string;
  /** Returns the inputs of the `wait` action, given the character's latest stored sheet. */
  values(sheet: Sheet): Values;
}

type Failure = { head: Head; reason: string };

/** With more characters than this, the message gives a count instead of names. */
const MOST_NAMED = 3;

export const nameOf = ({ state, system }: Head) => String(state.values.name ?? `Unnamed (${system})`);

const listNames = (heads: readonly Head[]) => formatList(heads.map(nameOf), 'and');

function describeFailures(prefix: string, failures: readonly Failure[]): string[] {
  return [...new Set(failures.map(({ reason }) => reason))].map((reason) => {
    const heads = failures.flatMap((failure) => (failure.reason === reason ? failure.head : []));
    return `${prefix} ${listNames(heads)}: ${reason}`;
  });
}

/** One character's failure is reported but does not stop the others. Returns the failure only if all of them fail. */
export async function passTime(heads: readonly Head[], { told, values }: Span): Promise<Impossible | undefined> {
  const [entries, failures]: [(Written & { head: Head })[], Failure[]] = [[], []];
  const games = await Promise.all(heads.map(async (head) => ({ head, game: await loadGame(head.system, 'wait') })));
  const outcomes = games.map(async ({ head, game }) => ({
    head,
    outcome: await apply(head, 'wait', (actor) =>
      proposeMove(game, actor, { action: 'wait', values: values(actor.sheet) }),
    ),
  }));
  for (const { head, outcome } of await Promise.all(outcomes)) {
    if ('impossible' in outcome) failures.push({ head, reason: outcome.impossible });
    else entries.push({ head, entry: outcome.entry.id });
  }
  const failed = describeFailures('No time passed for', failures);
  if (entries.length === 0) return { impossible: failed.join(' ') };
  const who =
    entries.length > MOST_NAMED ? formatCount(entries.length, 'character') : listNames(entries.map(({ head }) => head));
  offerUndo([`${told} for ${who}.`, ...failed].join(' '), entries);
  return undefined;
}
