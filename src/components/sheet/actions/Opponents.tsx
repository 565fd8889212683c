import { useEffect, useState } from 'preact/hooks';
import { readParty } from '../../../browser/play/characters';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import { cardChange } from '../../../lib/game-table/card-uses';
import type { Game } from '../../../lib/play/acting';
import { sheetOf } from '../../../lib/play/sheet';
import type { OnChange } from '../../calculator/inputs/control';
import { Offers } from '../../cards/CardOffers';

interface Props {
  game: Game;
  journal: LoadedJournal;
  action: string;
  onChange: OnChange;
}

/** Offers the table's other characters of this system, in the action that sets one against another. */
export function Opponents({ game: { id, system }, journal, action, onChange }: Props) {
  const [others, setOthers] = useState<readonly LoadedJournal[]>([]);
  const moveAgainst = (other: LoadedJournal) => system.opponent?.(sheetOf(system, other.state), other.id);
  useEffect(() => {
    if (moveAgainst(journal)?.action === action)
      readParty(id).then(({ journals }) => setOthers(journals.filter((each) => each.id !== journal.id)), console.warn);
  }, []);
  const offers = others.map((other) => {
    const label = sheetOf(system, other.state).name;
    return { label, change: () => cardChange(label, moveAgainst(other)?.values ?? {}) };
  });
  return <Offers title="A rival" {...{ offers, onChange }} />;
}
