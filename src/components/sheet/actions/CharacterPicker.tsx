import { sheetHref } from '../../../browser/address/links';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import type { Game } from '../../../lib/play/acting';
import { actorOf } from '../../../lib/play/action';
import { nameIn } from '../../../lib/play/sheet';
import { CounterLine } from '../../characters/CounterLine';

interface Props {
  game: Game;
  journals: readonly LoadedJournal[];
  /** The character that fills the calculator. */
  journal?: LoadedJournal;
  onChoose(id: string): void;
}

export function CharacterPicker({ game: { system }, journals, journal, onChoose }: Props) {
  return (
    <div class="who-plays">
      <select
        aria-label="Whose numbers"
        value={journal?.id ?? ''}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {journals.map(({ id, state }) => (
          <option value={id}>{nameIn(system, state)}</option>
        ))}
        <option value="">No character</option>
      </select>
      {journal && (
        <a href={sheetHref(journal.id)}>
          <CounterLine {...actorOf(system, journal.state)} />
          <span class="unseen">Open the sheet</span>
        </a>
      )}
    </div>
  );
}
