import { useState } from 'preact/hooks';
import { href, toolHref } from '../../browser/address/links';
import { Faces } from '../dice/Faces';
import { formatDayAndTime } from './when';
import { saving } from '../../browser/store/database';
import { changeStore } from '../../browser/store/journals';
import { addRolls, ROLLS, rollsIn } from '../../browser/store/log';
import { offerToPutBack } from '../../browser/store/undo-offer';
import { type LoggedRoll, MOST_ROLLS } from '../../lib/saving/records';

const SHOWN_AT_FIRST = 8;

function Roll({ roll: { at, title, dice, result, tool, values, page } }: { roll: LoggedRoll }) {
  const address = tool ? toolHref(tool, values) : page && href(page);
  return (
    <li>
      <div>
        {address ? <a href={address}>{title}</a> : <b>{title}</b>}{' '}
        <time class="hint" dateTime={at}>
          {formatDayAndTime(at)}
        </time>
        <p>
          <Faces dice={dice} /> {result}
        </p>
      </div>
    </li>
  );
}

async function clearLog(): Promise<void> {
  const clearing = changeStore([], async (store) => (await Promise.all([rollsIn(store), store.setRecord(ROLLS)]))[0]);
  const cleared = await saving(clearing);
  if (cleared) offerToPutBack('Cleared the roll log.', () => changeStore([], (store) => addRolls(store, cleared)));
}

export function RollLog({ rolls }: { rolls: readonly LoggedRoll[] }) {
  const [all, setAll] = useState(false);
  return (
    <section class="roll-log off-paper">
      <h2 id="rolls">Roll log</h2>
      <p class="hint">The latest {MOST_ROLLS} rolls made anywhere on the site, newest first.</p>
      <ol class="entries">
        {rolls.slice(0, all ? undefined : SHOWN_AT_FIRST).map((roll) => (
          <Roll key={roll.id} roll={roll} />
        ))}
      </ol>
      <div class="buttons">
        {rolls.length > SHOWN_AT_FIRST && (
          <button class="button" onClick={() => setAll(!all)}>
            {all ? 'Show fewer' : `Show all ${rolls.length}`}
          </button>
        )}
        {rolls.length > 0 && (
          <button class="button quiet" onClick={clearLog}>
            Clear the log
          </button>
        )}
      </div>
    </section>
  );
}
