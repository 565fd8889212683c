// Shows every character on this device on the GM screen.
import { useState } from 'preact/hooks';
import { sheetHref } from '../../../browser/address/links';
import { loadStyles } from '../../../browser/loading/styles';
import type { PlaySystem } from '../../../lib/play/system';
import { draftOf, setDraft } from '../../../browser/store/drafts';
import cardStyles from '../../characters/cards.css?url';
import { CharacterCard } from '../../characters/CharacterCard';
import { useJournals } from '../../characters/use-journals';
import styles from './party.css?url';
import { nameOf } from './passing-time';
import { TimeControl } from './TimeControl';
import { readCharacters } from '../../../browser/play/characters';
import { describeFailure } from '../../../browser/store/database';
import { type LoadedJournal } from '../../../browser/store/loaded-journal';
import { type Listing } from '../../../browser/store/journals';
import { loadSystem } from '../../../browser/systems/sheets';
import { DamagedJournals } from '../../importing/DamagedJournals';

/** The draft records the unticked characters, so that a new character starts ticked. */
const DRAFT = 'unticked characters';

function Party({ first, systems }: { first: Listing; systems: ReadonlyMap<string, PlaySystem> }) {
  const { journals, damaged } = useJournals(first);
  const [unticked, setUnticked] = useState(() => draftOf(DRAFT) ?? {});
  const tick = (some: readonly LoadedJournal[], isTicked: boolean) => {
    const next = { ...unticked, ...Object.fromEntries(some.map(({ id }) => [id, isTicked ? '' : 'unticked'])) };
    setDraft(DRAFT, next);
    setUnticked(next);
  };
  if (journals.length === 0) return <DamagedJournals damaged={damaged} />;
  return (
    <section class="party" aria-label="Characters">
      <DamagedJournals damaged={damaged} />
      <TimeControl
        ticked={journals.filter(({ id }) => !unticked[id])}
        count={journals.length}
        onTickAll={(isTicked) => tick(journals, isTicked)}
      />
      <ul class="character-cards">
        {journals.map((journal) => {
          const { id, system, state } = journal;
          return (
            <CharacterCard key={id} {...{ system, state }} rules={systems.get(system)} href={sheetHref(id)}>
              <label class="flag card-tick off-paper">
                <input
                  type="checkbox"
                  checked={!unticked[id]}
                  onChange={() => tick([journal], Boolean(unticked[id]))}
                />
                <span class="unseen">Time passes for {nameOf(journal)}</span>
              </label>
            </CharacterCard>
          );
        })}
      </ul>
    </section>
  );
}

/** Loads the characters, rules and styles first. Resolves to the party's element, or to an error notice. */
export async function loadParty() {
  try {
    const [first] = await Promise.all([readCharacters(), loadStyles(cardStyles), loadStyles(styles)]);
    const systems = await Promise.all(
      first.journals.map(async ({ system }) => [system, await loadSystem(system)] as const),
    );
    return <Party first={first} systems={new Map(systems)} />;
  } catch (error) {
    return (
      <p class="notice off-paper" role="alert">
        The characters cannot be shown. {describeFailure(error)}
      </p>
    );
  }
}
