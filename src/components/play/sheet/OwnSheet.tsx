// A character of this device, in play.
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../../addresses';
import { askToKeep } from '../../../browser/lifetime';
import { deleteCharacter, saveCharacters } from '../../../browser/play/characters';
import type { Head } from '../../../browser/play/database';
import { loadGame } from '../../../browser/play/games';
import { setPlaying } from '../../../browser/play/playing';
import type { Character } from '../../../lib/journal/entries';
import { nameIn, sheetOf } from '../../../lib/play/sheet';
import type { Move } from '../../../lib/play/system';
import { openSheet } from '../../frame/sheet';
import { saving } from '../acting/apply';
import { loadActionSheet, makeMove, type OpenMove } from '../acting/moves';
import { Sigil } from '../Sigil';
import { useHead } from '../use-heads';
import { Journal, Runs } from './Journal';
import { Keeping, unsent } from './Keeping';
import { openSending, saveFile } from './sending';
import { SheetView, type Table } from './SheetView';
import { Traits } from './Traits';

/** So much play is worth a copy, and the Send button says so. */
const WORTH_SENDING = 20;

function Deleted({ name, character }: { name: string; character?: Character }) {
  return (
    <>
      <header class="heading">
        <h1>{name} is deleted</h1>
      </header>
      {character && <p>Until you leave this page, that can be undone.</p>}
      <div class="buttons" data-once>
        <a class="button primary" href={href('/play/')}>
          Your characters
        </a>
        {character && (
          <>
            <button class="button" onClick={() => saving(saveCharacters([character], { areCopies: false }))}>
              Undo
            </button>
            <button class="button" onClick={() => saveFile(character, name)}>
              Save as a file
            </button>
          </>
        )}
      </div>
    </>
  );
}

export function OwnSheet({ first, ...table }: Table & { first: Head }) {
  const { system } = table;
  const head = useHead(first);
  const [deleted, setDeleted] = useState<Character>();
  const name = nameIn(system, (head ?? first).state);
  useEffect(() => {
    if (!head) return undefined;
    const play = () => document.hidden || setPlaying(head.system, head.id);
    play();
    addEventListener('pageshow', play);
    return () => removeEventListener('pageshow', play);
  }, [Boolean(head)]);
  useEffect(() => {
    const { move } = (history.state ?? {}) as OpenMove;
    if (move?.character === first.id) void makeMove(first, move, true);
    // The system's own actions and their form are fetched as the first finger comes down, ahead of its tap.
    addEventListener('pointerdown', () => [loadGame(first.system), loadActionSheet()], { once: true });
    askToKeep('play', () => openSending(first, name)).catch(console.warn);
  }, []);
  if (!head) return <Deleted name={name} character={deleted} />;

  const go = (move: Move) => void makeMove(head, move);
  const confirmDelete = () =>
    openSheet(`Delete ${name}?`, (close) => (
      <>
        <p>The character and its whole journal go from this device. Copies elsewhere stay as they are.</p>
        <button class="button" onClick={async () => (setDeleted(await saving(deleteCharacter(head))), close())}>
          Delete {name}
        </button>
      </>
    ));
  const isDue = unsent(head) >= WORTH_SENDING;
  const label = isDue ? 'Send a copy: play has moved on' : 'Send a copy';
  const tools = (
    <button
      class={isDue ? 'send due' : 'send'}
      aria-label={label}
      title={label}
      onClick={() => openSending(head, name)}
    >
      <Sigil name="share" />
    </button>
  );
  return (
    <SheetView {...table} {...{ go, tools }} digest={head} lead={head.runs && <Runs {...{ system, head }} />}>
      <Traits system={system} sheet={sheetOf(system, head.state)} go={go} />
      <Journal {...{ system, head, go }} />
      <Keeping {...{ head, name }} onDelete={confirmDelete} />
    </SheetView>
  );
}
