// The `/play/` page: this device's characters, and links to create or import one.
import { href, sheetHref } from '../../browser/address/links';
import { ImportButton } from '../importing/ImportButton';
import { CharacterCard } from './CharacterCard';
import { Sigil } from '../page/Sigil';
import { useJournals } from './use-journals';
import { type Listing } from '../../browser/store/journals';
import { DamagedJournals } from '../importing/DamagedJournals';
import { LinkField, usePastedLinks } from '../importing/LinkField';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { tableName, tableOfCharacter } from '../../lib/game-table/table';

export interface Playable {
  id: string;
  name: string;
  game: string;
}

interface Props {
  first: Listing;
  tables?: readonly LoadedJournal[];
  systems: readonly Playable[];
  fault?: string;
  offersReload?: boolean;
}

export function Roster({ first, tables = [], systems, fault, offersReload }: Props) {
  const { journals, damaged } = useJournals(first);
  const byTable = tables.map((table, index) => ({
    title: tableName(table.state, index),
    members: journals.filter(({ id }) => tableOfCharacter(tables, id) === table),
  }));
  const groups =
    tables.length > 1 ? byTable.filter(({ members }) => members.length > 0) : [{ title: '', members: journals }];
  usePastedLinks();
  return (
    <>
      <header class="heading">
        <h1>Play</h1>
        {journals.length === 0 && (
          <p class="summary">
            Make a character, and every rule shows your own odds. Roll, and the cost is paid for you.
          </p>
        )}
      </header>
      {fault && (
        <p class="notice" role="alert">
          {fault}{' '}
          {offersReload && (
            <button class="button" onClick={() => location.reload()}>
              Reload
            </button>
          )}
        </p>
      )}
      <DamagedJournals damaged={damaged} />
      {groups.map(({ title, members }) => (
        <>
          {title && <h2>{title}</h2>}
          <ul class="character-cards">
            {members.map(({ id, system, state }) => (
              <CharacterCard key={id} {...{ system, state }} href={sheetHref(id)} />
            ))}
          </ul>
        </>
      ))}
      <h2>{journals.length > 0 ? 'Another character' : 'A new character'}</h2>
      <ul class="callings">
        {systems.map(({ id, name, game }) => (
          <li data-system={id}>
            <a href={`${href('/play/')}?new=${id}`}>
              <Sigil name={id} />
              <span>
                <b>{name}</b> <span class="hint">{game}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <h2>From another device</h2>
      <p class="hint">
        {journals.length === 0
          ? 'Lost a character? Browsers sometimes erase storage. Its sheet’s address is a copy, so look for its name in your open tabs, history and bookmarks, or for its link in your chat.'
          : 'Characters are saved in this browser alone. Paste a message that holds one, or choose its file.'}
      </p>
      <LinkField />
      <ImportButton label="Open a file…" />
    </>
  );
}
