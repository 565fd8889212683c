// A character of this device, in play.
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../browser/address/links';
import type { Head } from '../../browser/store/heads';
import { setPlaying } from '../../browser/play/playing';
import { nameIn, sheetOf } from '../../lib/play/sheet';
import type { Move } from '../../lib/play/system';
import { openDialog } from '../dialog/open-dialog';
import { Sigil } from '../page/Sigil';
import { useHead } from '../characters/use-heads';
import { Journal } from './Journal';
import { Keeping } from './Keeping';
import { SheetView, type Table } from './SheetView';
import { Traits } from './Traits';
import { rewriteEntry } from '../../browser/address/history';
import { loadLate } from '../../browser/loading/on-demand';
import { deleteCharacter, saveCharacter } from '../../browser/play/characters';
import { saving } from '../../browser/store/database';
import { readJournal } from '../../browser/store/journals';
import { undoOne } from '../../browser/store/undo-offer';
import { type Journal as Character } from '../../lib/journal/entries';
import { useAddressCopy } from './use-address-copy';
import type { OpenMove } from './actions/moves';

/** So much play is worth a copy, and the Send button says so. */
const WORTH_SENDING = 20;

let moves: typeof import('./actions/moves') | undefined;
/** Once it has come it is not asked for again, as even that would delay an action. */
const loadMoves = async () => (moves ??= await loadLate('the rules of play', () => import('./actions/moves')));
const loadSending = () => loadLate('sending', () => import('./sending'));

/** `isDeleted`: on this very page. Otherwise another tab has deleted it, or the browser has erased its storage. */
function Gone({ name, character, isDeleted }: { name: string; character?: Character; isDeleted: boolean }) {
  return (
    <>
      <header class="heading">
        <h1>
          {name} is {isDeleted ? 'deleted' : 'no longer on this device'}
        </h1>
      </header>
      {character && <p>Until you leave this page, it can be brought back.</p>}
      <div class="buttons" data-once>
        <a class="button primary" href={href('/play/')}>
          Your characters
        </a>
        {character && (
          <>
            <button class="button" onClick={() => saving(saveCharacter(character, { isOwn: true }))}>
              {isDeleted ? 'Undo' : 'Restore'}
            </button>
            <button class="button" onClick={async () => (await loadSending()).saveFile(character, name)}>
              Save as a file
            </button>
          </>
        )}
      </div>
    </>
  );
}

export function OwnSheet({ first, checkAddress, ...table }: Table & { first: Head; checkAddress(): Promise<boolean> }) {
  const { system } = table;
  const head = useHead(first);
  const [deleted, setDeleted] = useState<Character>();
  const { isOutgrown, lastRead } = useAddressCopy(head, checkAddress);
  const name = nameIn(system, (head ?? first).state);
  useEffect(() => {
    if (!head) return undefined;
    const play = () => document.hidden || setPlaying(head.system, head.id);
    void play();
    addEventListener('pageshow', play);
    return () => removeEventListener('pageshow', play);
  }, [Boolean(head)]);
  useEffect(() => {
    const { move } = (history.state ?? {}) as OpenMove;
    if (move?.character === first.id) void loadMoves().then(({ makeMove }) => makeMove(first, move, true));
    // The system's own actions and their form are fetched as the first finger comes down, ahead of its tap.
    addEventListener('pointerdown', () => loadMoves().then(({ prepareMoves }) => prepareMoves(first.system)), {
      once: true,
    });
  }, []);
  if (!head) return <Gone name={name} character={deleted ?? lastRead()} isDeleted={Boolean(deleted)} />;

  const go = (move: Move) => void loadMoves().then(({ makeMove }) => makeMove(head, move));
  const send = async () => (await loadSending()).openSending(system, head, lastRead());
  const remove = async () => {
    const character = await readJournal(head);
    await deleteCharacter(head);
    setDeleted(character);
    rewriteEntry({ hash: '' });
  };
  const confirmDelete = () =>
    openDialog(`Delete ${name}?`, (close) => (
      <>
        <p>The character and its whole journal go from this device. Copies elsewhere stay as they are.</p>
        <button class="button" onClick={async () => (await saving(remove()), close())}>
          Delete {name}
        </button>
      </>
    ));
  const isDue = head.unsent.count >= WORTH_SENDING;
  const label = isDue ? 'Send a copy: play has moved on' : 'Send a copy';
  const tools = (
    <button class={isDue ? 'send due' : 'send'} aria-label={label} title={label} onClick={send}>
      <Sigil name="share" />
    </button>
  );
  return (
    <SheetView {...table} {...{ go, tools }} state={head.state} undo={(entry) => undoOne({ head, entry })}>
      <Traits system={system} sheet={sheetOf(system, head.state)} go={go} />
      <Journal {...{ system, head, go }} />
      <Keeping {...{ head, isOutgrown }} onSend={send} onDelete={confirmDelete} />
    </SheetView>
  );
}
