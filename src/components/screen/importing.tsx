import { useMemo, useState } from 'preact/hooks';
import { saveCharacters } from '../../browser/play/characters';
import { fileIn } from '../../browser/play/links';
import { knownCopies, rememberCopies, withCopies } from '../../browser/store/copies';
import { describeChange, describeData } from '../../browser/store/describe';
import { isEmpty } from '../../browser/store/edits';
import type { Contents } from '../../browser/store/export-format';
import { EMPTY, type Stored } from '../../browser/store/format';
import { merged } from '../../browser/store/merge';
import { readExport } from '../../browser/store/read-export';
import { readStore } from '../../browser/store/store';
import { saveUndoably } from '../../browser/store/undo';
import { loadStyles } from '../../browser/styles';
import { showToast } from '../../browser/toast';
import { formatCount } from '../../lib/format';
import { openSheet } from '../frame/sheet';
import { saving } from '../play/acting/apply';
import { type Arriving, arriving } from '../play/arriving';
import cardStyles from '../play/cards.css?url';
import { CharacterCard } from '../play/CharacterCard';

interface Import {
  theirs: Stored;
  /** When the file was last written. */
  time: number;
  copies: Arriving[];
}

const adding =
  ({ theirs, time }: Import, restores: boolean) =>
  (mine: Stored) =>
    merged(mine, theirs, { time, copies: knownCopies(), restores });

/** "1 character added; 2 characters updated". */
function describeCopies(copies: readonly Arriving[]): string {
  const changed = copies.filter(({ news }) => news > 0);
  const added = changed.filter(({ isNew }) => isNew).length;
  return Object.entries({ added, updated: changed.length - added })
    .flatMap(([verb, count]) => (count > 0 ? `${formatCount(count, 'character')} ${verb}` : []))
    .join('; ');
}

const report = (lead: string, ...changes: string[]) =>
  changes.some(Boolean)
    ? `${lead}: ${changes.filter(Boolean).join('; ')}.`
    : 'No entry changed: the file holds nothing newer than yours.';

/** Characters only ever gain entries, so neither replacing nor Undo takes anything from them. */
async function carryOut(file: Import, lead: string, change?: (mine: Stored) => Stored, close?: () => void) {
  const { theirs, time, copies } = file;
  const characters = copies.map(({ character }) => character);
  if (copies.length > 0 && !(await saving(saveCharacters(characters).then(() => true)))) return;
  if (!change) return void (close?.(), showToast(report(lead, describeCopies(copies))));
  const known = knownCopies();
  const tell = (before: Stored, after: Stored) => report(lead, describeChange(before, after), describeCopies(copies));
  const onSaved = () => (rememberCopies(withCopies(known, theirs, time)), close?.());
  await saveUndoably(tell, change, { onSaved, onUndone: () => rememberCopies(known) });
}

function Characters({ copies }: Pick<Import, 'copies'>) {
  return copies.length === 0 ? null : (
    <ul class="character-cards">
      {copies.map(({ character, digest, standing }) => (
        <CharacterCard system={character.system} state={digest.state}>
          <p class="card-notice">
            <b>{standing}</b>
          </p>
        </CharacterCard>
      ))}
    </ul>
  );
}

function ImportChoice({ mine, file, close }: { mine: Stored; file: Import; close(): void }) {
  const [restores, setRestores] = useState(false);
  const [news, all] = useMemo(() => [false, true].map((each) => describeChange(mine, adding(file, each)(mine))), []);
  return (
    <>
      <Characters {...file} />
      <p>
        <b>The file</b> {file.copies.length > 0 && 'also '}holds {describeData(file.theirs)}.
      </p>
      <p>
        <b>This device</b> holds {describeData(mine)}.
      </p>
      <p aria-live="polite">
        <b>If you add it:</b>{' '}
        {[restores ? all : news, describeCopies(file.copies)].filter(Boolean).join('; ') || 'nothing changes'}.
      </p>
      {news !== all && (
        <label class="flag">
          <input type="checkbox" checked={restores} onChange={() => setRestores(!restores)} />
          Bring back what I have deleted since
        </label>
      )}
      <p class="hint">
        Adding takes the later copy of each entry, or keeps both if both have changed. Your own rulings stand. Replacing
        deletes no character.
      </p>
      <div class="sheet-group">
        <button class="button primary" onClick={() => carryOut(file, 'Imported', adding(file, restores), close)}>
          Add to mine
        </button>
        <button class="button" onClick={() => carryOut(file, 'Replaced your data', () => file.theirs, close)}>
          Replace mine
        </button>
      </div>
    </>
  );
}

/** Shows what a file holds and asks first, unless there is nothing to lose or to see. Returns why it is refused, if it is. */
async function offer({ data: theirs, characters }: Contents, time: number): Promise<string | undefined> {
  const { data: mine, fault } = await readStore();
  const file = { theirs, time, copies: await Promise.all(characters.map(arriving)) };
  if (characters.length > 0) await loadStyles(cardStyles);

  if (characters.length > 0 && isEmpty(theirs)) {
    await openSheet('Import', (close) => (
      <>
        <Characters {...file} />
        <button class="button primary" onClick={() => carryOut(file, 'Imported', undefined, close)}>
          Add to mine
        </button>
      </>
    ));
  } else if (!mine) return fault.message;
  else if (isEmpty(mine) && characters.length === 0) await carryOut(file, 'Imported', adding(file, true));
  else await openSheet('Import', (close) => <ImportChoice {...{ mine, file, close }} />);
  return undefined;
}

/** Returns why the file is refused, if it is. */
export async function importFile(chosen: File): Promise<string | undefined> {
  const contents = await readExport(chosen, 'That file');
  return 'impossible' in contents ? contents.impossible : offer(contents, chosen.lastModified);
}

/** Takes a character's link from pasted text. `onRead` runs before it is shown. Returns why it is refused, if it is. */
export async function importLink(text: string, onRead?: () => void): Promise<string | undefined> {
  const pasted = text.slice(text.indexOf('#character='));
  // White space either ends the link, or was put in by an app that wrapped it.
  const asItIs = await fileIn(pasted);
  const file = 'impossible' in asItIs ? await fileIn(pasted.replace(/\s/g, '')) : asItIs;
  const contents = 'impossible' in file ? file : await readExport(file, 'That link');
  if ('impossible' in contents) return contents.impossible;
  if (contents.characters.length === 0) return 'That link holds no character.';
  onRead?.();
  return offer({ ...contents, data: EMPTY }, Date.now());
}
