// `/play/`: this device's characters, and the ways to begin one.
import { href, sheetHref } from '../../addresses';
import type { Head } from '../../browser/play/database';
import { ImportButton } from '../screen/ImportButton';
import { CharacterCard } from './CharacterCard';
import { Sigil } from './Sigil';
import { useHeads } from './use-heads';

export interface Playable {
  id: string;
  name: string;
  game: string;
}

export function Roster({
  first,
  systems,
  fault,
}: {
  first: readonly Head[];
  systems: readonly Playable[];
  fault?: string;
}) {
  const heads = useHeads(first);
  return (
    <>
      <header class="heading">
        <h1>Play</h1>
        {heads.length === 0 && (
          <p class="summary">
            Make a character, and every rule shows your own odds. Roll, and the cost is paid for you.
          </p>
        )}
      </header>
      {fault && (
        <p class="notice" role="alert">
          {fault}
        </p>
      )}
      <ul class="character-cards">
        {heads.map(({ id, system, state }) => (
          <CharacterCard key={id} {...{ system, state }} href={sheetHref(id)} />
        ))}
      </ul>
      <h2>{heads.length > 0 ? 'Another character' : 'A new character'}</h2>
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
        Characters are saved in this browser alone. Open a character’s link here, paste it, or choose its file.
      </p>
      <ImportButton label="Open a file…">
        <input
          class="paste"
          aria-label="Paste a character’s link"
          placeholder="Paste a link"
          onInput={({ currentTarget: { value } }) => {
            const [hash] = /#character=.*/s.exec(value.replace(/\s/g, '')) ?? [];
            if (hash) location.hash = hash;
          }}
        />
      </ImportButton>
    </>
  );
}
