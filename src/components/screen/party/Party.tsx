// Every character on this device, on the GM screen.
import { useState } from 'preact/hooks';
import { sheetHref } from '../../../addresses';
import { readHeads } from '../../../browser/play/characters';
import { describeFailure, type Head } from '../../../browser/play/database';
import { loadSystem } from '../../../browser/play/games';
import { loadStyles } from '../../../browser/styles';
import type { System } from '../../../lib/play/system';
import { draftOf, setDraft } from '../../frame/drafts';
import cardStyles from '../../play/cards.css?url';
import { CharacterCard } from '../../play/CharacterCard';
import { useHeads } from '../../play/use-heads';
import styles from './party.css?url';
import { nameOf } from './passing-time';
import { TimeControl } from './TimeControl';

/** Holds the ids of those whom time passes by, so that a newcomer is ticked. */
const DRAFT = 'unticked characters';

function Party({ first, systems }: { first: readonly Head[]; systems: ReadonlyMap<string, System> }) {
  const heads = useHeads(first);
  const [unticked, setUnticked] = useState(() => draftOf(DRAFT) ?? {});
  const tick = (some: readonly Head[], isTicked: boolean) => {
    const next = { ...unticked, ...Object.fromEntries(some.map(({ id }) => [id, isTicked ? '' : 'unticked'])) };
    setDraft(DRAFT, next);
    setUnticked(next);
  };
  if (heads.length === 0) return null;
  return (
    <section class="party" aria-label="Characters">
      <TimeControl
        ticked={heads.filter(({ id }) => !unticked[id])}
        count={heads.length}
        onTickAll={(isTicked) => tick(heads, isTicked)}
      />
      <ul class="character-cards">
        {heads.map((head) => {
          const { id, system, state, runs } = head;
          return (
            <CharacterCard key={id} {...{ system, state }} rules={systems.get(system)} href={sheetHref(id)}>
              {runs && <p class="card-notice urgent">Two copies were merged. Check the sheet for doubled time.</p>}
              <label class="flag card-tick off-paper">
                <input type="checkbox" checked={!unticked[id]} onChange={() => tick([head], Boolean(unticked[id]))} />
                <span class="unseen">Time passes for {nameOf(head)}</span>
              </label>
            </CharacterCard>
          );
        })}
      </ul>
    </section>
  );
}

/** The party with all that it needs in order to appear at once, or why it cannot be read. */
export async function loadParty() {
  try {
    const [first] = await Promise.all([readHeads(), loadStyles(cardStyles), loadStyles(styles)]);
    const systems = await Promise.all(first.map(async ({ system }) => [system, await loadSystem(system)] as const));
    return <Party first={first} systems={new Map(systems)} />;
  } catch (error) {
    return (
      <p class="notice off-paper" role="alert">
        The characters cannot be shown. {describeFailure(error)}
      </p>
    );
  }
}
