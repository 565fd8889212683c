import { sheetHref } from '../../../browser/address/links';
import type { Head } from '../../../browser/store/heads';
import type { Game } from '../../../lib/play/acting';
import { actorOf } from '../../../lib/play/action';
import { nameIn } from '../../../lib/play/sheet';
import { CounterLine } from '../../characters/CounterLine';

interface Props {
  game: Game;
  heads: readonly Head[];
  /** The character that fills the calculator. */
  head?: Head;
  onChoose(id: string): void;
}

export function WhoPlays({ game: { system }, heads, head, onChoose }: Props) {
  return (
    <div class="who-plays">
      <select
        aria-label="Whose numbers"
        value={head?.id ?? ''}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {heads.map(({ id, state }) => (
          <option value={id}>{nameIn(system, state)}</option>
        ))}
        <option value="">No character</option>
      </select>
      {head && (
        <a href={sheetHref(head.id)}>
          <CounterLine {...actorOf(system, head.state)} />
          <span class="unseen">Open the sheet</span>
        </a>
      )}
    </div>
  );
}
