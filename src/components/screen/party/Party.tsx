// Shows the table's characters on the GM screen.
import { useState } from 'preact/hooks';
import { sheetHref } from '../../../browser/address/links';
import { loadStyles } from '../../../browser/loading/styles';
import { readParty } from '../../../browser/play/characters';
import { draftOf, setDraft } from '../../../browser/store/drafts';
import type { Damaged } from '../../../browser/store/loaded-journal';
import { loadSystem } from '../../../browser/systems/sheets';
import type { Card } from '../../../lib/game-table/cards';
import { inStep, latestOfClocks } from '../../../lib/play/shared-clock';
import { sheetOf } from '../../../lib/play/sheet';
import cardStyles from '../../characters/cards.css?url';
import { CharacterCard } from '../../characters/CharacterCard';
import { DamagedJournals } from '../../importing/DamagedJournals';
import styles from './party.css?url';
import type { Member } from './passing-time';
import { TimeControl } from './TimeControl';

/** The ticks that the GM has changed, by character. */
const DRAFT = 'ticked characters';

export interface PartyData {
  members: readonly Member[];
  damaged: Damaged[];
  /** The table's day, if it has characters. */
  day?: number;
}

export async function readPartyData(): Promise<PartyData> {
  const [{ journals, damaged }] = await Promise.all([readParty(), loadStyles(cardStyles), loadStyles(styles)]);
  const reading = journals.map(async (journal) => {
    const system = await loadSystem(journal.system);
    return { journal, system, sheet: sheetOf(system, journal.state) };
  });
  const all = await Promise.all(reading);
  const sheets = all.map(({ sheet }) => sheet);
  const together = inStep(sheets, sheets.some(({ npc }) => !npc) ? sheets.filter(({ npc }) => !npc) : sheets);
  const members = all.map((member) => ({ ...member, isInStep: together.includes(member.sheet) }));
  return { members, damaged, day: together.length > 0 ? latestOfClocks(together).day : undefined };
}

export function Party({ members, damaged, cards }: PartyData & { cards: readonly Card[] }) {
  const [changed, setChanged] = useState(() => draftOf<Partial<Record<string, boolean>>>(DRAFT) ?? {});
  const isTicked = ({ journal, isInStep }: Member) => changed[journal.id] ?? isInStep;
  const tick = (some: readonly Member[], ticked: boolean) => {
    const next = { ...changed, ...Object.fromEntries(some.map(({ journal }) => [journal.id, ticked])) };
    setDraft(DRAFT, next);
    setChanged(next);
  };
  if (members.length === 0) return <DamagedJournals damaged={damaged} />;
  return (
    <section class="party" aria-label="Characters">
      <DamagedJournals damaged={damaged} />
      <TimeControl
        ticked={members.filter(isTicked)}
        count={members.length}
        cards={cards}
        onTickAll={(ticked) => tick(members, ticked)}
      />
      <ul class="character-cards">
        {members.map((member) => {
          const { id, system, state } = member.journal;
          return (
            <CharacterCard key={id} {...{ system, state }} rules={member.system} href={sheetHref(id)} isFull>
              <label class="flag card-tick off-paper">
                <input type="checkbox" checked={isTicked(member)} onChange={() => tick([member], !isTicked(member))} />
                <span class="unseen">Time passes for {member.sheet.name}</span>
              </label>
            </CharacterCard>
          );
        })}
      </ul>
    </section>
  );
}
