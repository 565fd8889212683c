// The editable sheet of a character that is stored on this device.
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../browser/address/links';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { setPlaying } from '../../browser/play/playing';
import { nameIn, sheetOf } from '../../lib/play/sheet';
import type { Move } from '../../lib/play/system';
import { openDialog } from '../dialog/open-dialog';
import { Sigil } from '../page/Sigil';
import { useJournal } from '../characters/use-journals';
import { Journal } from './Journal';
import { BackupSection } from './BackupSection';
import { SheetView, type SheetSystem } from './SheetView';
import { Traits } from './Traits';
import { rewriteEntry } from '../../browser/address/history';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { deleteCharacter, saveCharacter } from '../../browser/play/characters';
import { saving } from '../../browser/store/database';
import { readJournal } from '../../browser/store/journals';
import { undoOne } from '../../browser/store/undo-offer';
import { type Journal as Character } from '../../lib/journal/entries';
import { useAddressCopy } from './use-address-copy';
import type { OpenMove } from './actions/moves';
import { openTableOf } from '../../browser/play/tables';
import { Reminders } from './Reminders';

/** With this many unsent entries, the Send button prompts for a copy. */
const UNSENT_REMINDER_COUNT = 20;

let moves: typeof import('./actions/moves') | undefined;
/** Caches the module, because even a repeated `import()` would delay an action. */
const loadMoves = async () => (moves ??= await loadOnDemand('the rules of play', () => import('./actions/moves')));
const loadSending = () => loadOnDemand('sending', () => import('./sending'));

/** `isDeleted` is true if it was deleted on this page, and false if another tab or the browser removed it. */
function MissingCharacter({ name, character, isDeleted }: { name: string; character?: Character; isDeleted: boolean }) {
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

export function OwnSheet({
  first,
  checkAddress,
  ...table
}: SheetSystem & { first: LoadedJournal; checkAddress(): Promise<boolean> }) {
  const { system } = table;
  const journal = useJournal(first);
  const [deleted, setDeleted] = useState<Character>();
  const { isOutgrown, lastRead } = useAddressCopy(journal, checkAddress);
  const name = nameIn(system, (journal ?? first).state);
  const isNpc = Boolean(journal?.state.values.npc);
  useEffect(() => {
    if (!journal) return undefined;
    const play = () => {
      if (document.hidden) return;
      if (!isNpc) void setPlaying(journal.system, journal.id);
      openTableOf(journal.id).catch(console.warn);
    };
    play();
    addEventListener('pageshow', play);
    return () => removeEventListener('pageshow', play);
  }, [Boolean(journal), isNpc]);
  useEffect(() => {
    const { move } = (history.state ?? {}) as OpenMove;
    if (move?.character === first.id) void loadMoves().then(({ makeMove }) => makeMove(first, move, true));
    // Preload the system's actions and their dialog on the first pointerdown, before the click arrives.
    addEventListener('pointerdown', () => loadMoves().then(({ preloadMoves }) => preloadMoves(first.system)), {
      once: true,
    });
  }, []);
  if (!journal) return <MissingCharacter name={name} character={deleted ?? lastRead()} isDeleted={Boolean(deleted)} />;

  const go = (move: Move) => void loadMoves().then(({ makeMove }) => makeMove(journal, move));
  const send = async () => (await loadSending()).openSendDialog(system, journal, lastRead());
  const duplicate = async () =>
    (await loadOnDemand('the copy', () => import('./duplicating'))).duplicate(journal, name);
  const remove = async () => {
    const character = await readJournal(journal);
    await deleteCharacter(journal);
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
  const isDue = journal.unsent.count >= UNSENT_REMINDER_COUNT;
  const label = isDue ? 'Send a copy: play has moved on' : 'Send a copy';
  const tools = (
    <button class={isDue ? 'send due' : 'send'} aria-label={label} title={label} onClick={send}>
      <Sigil name="share" />
    </button>
  );
  return (
    <SheetView {...table} {...{ go, tools }} state={journal.state} undo={(entry) => undoOne({ journal, entry })}>
      <Reminders sheet={sheetOf(system, journal.state)} go={go} />
      <Traits system={system} sheet={sheetOf(system, journal.state)} go={go} />
      <Journal {...{ system, journal, go }} />
      <BackupSection {...{ journal, isOutgrown }} onSend={send} onDuplicate={duplicate} onDelete={confirmDelete} />
    </SheetView>
  );
}
