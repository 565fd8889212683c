// Shows what files or pasted links hold, and asks before anything is saved.
import { useState } from 'preact/hooks';
import { describeFailure, saving } from '../../browser/store/database';
import {
  type IncomingCopy,
  carryOutImport,
  openFiles,
  type Preview,
  previewImport,
} from '../../browser/store/importing';
import { filesIn } from '../../browser/store/links';
import { loadSystem } from '../../browser/systems/sheets';
import { offerUndo } from '../../browser/store/undo-offer';
import { loadStyles } from '../../browser/loading/styles';
import { showToast } from '../../browser/ui/toast';
import { formatCount } from '../../lib/text/format';
import type { PlaySystem } from '../../lib/play/system';
import type { Contents } from '../../lib/saving/reading';
import type { Impossible } from '../../lib/rules/working';
import { openDialog } from '../dialog/open-dialog';
import cardStyles from '../characters/cards.css?url';
import { CharacterCard } from '../characters/CharacterCard';
import { addedLines, describeArrival } from './arrivals';
import { loadKindsOf } from '../../browser/systems/cards';
import { cardOf } from '../../lib/game-table/cards';
import tableCardStyles from '../cards/cards.css?url';
import { CardView } from '../cards/CardView';

const MOST_LINES = 8;
const MOST_CARDS_SHOWN = 50;

function ArrivingCard({ arrival, system }: { arrival: IncomingCopy; system: PlaySystem }) {
  const { copy, own, merged } = arrival;
  if ('impossible' in merged) return null;
  const lines = own ? addedLines(system, merged) : [];
  return (
    <CharacterCard system={copy.system} rules={system} state={merged.state}>
      <p class="card-notice">
        <b>{describeArrival(arrival, merged)}</b>
      </p>
      {lines.length > MOST_LINES && <p class="card-notice">…</p>}
      {lines.slice(-MOST_LINES).map(({ text, written }) => (
        <p class="card-notice">
          {text} {written && '(yours has it too: it counts once)'}
        </p>
      ))}
    </CharacterCard>
  );
}

/** "1 character added. 2 characters updated." */
function describeCharacters(arrivals: readonly IncomingCopy[]): string[] {
  const changed = arrivals.filter(({ merged }) => 'added' in merged && merged.added.length > 0);
  const added = changed.filter(({ own }) => !own).length;
  return Object.entries({ added, updated: changed.length - added }).flatMap(([verb, count]) =>
    count > 0 ? `${formatCount(count, 'character')} ${verb}.` : [],
  );
}

interface Props {
  contents: Contents;
  preview: Preview;
  systems: readonly PlaySystem[];
  refusals: readonly string[];
  close(): void;
}

function ImportChoice({ contents, preview, systems, refusals, close }: Props) {
  const [bringsBack, setBringsBack] = useState(false);
  const { characters, tables, hasDeleted } = preview;
  const changes = [...describeCharacters(characters), ...(bringsBack ? ['What you had deleted is back.'] : [])];
  const add = async () => {
    const imported = await saving(carryOutImport(contents, { bringsBack }));
    if (!imported) return;
    close();
    const { table: journal } = imported;
    // The preview has just listed what changes in the tables, which is too much for a toast.
    const hasChanged = changes.length + tables.length > 0;
    const report = hasChanged ? ['Imported.', ...changes].join(' ') : 'Nothing changed: you have all of that already.';
    if (journal && characters.length === 0)
      offerUndo(report, [{ journal, entry: journal.recent.at(-1)?.id ?? '' }], { takesFocus: true });
    else showToast(report);
  };
  return (
    <>
      {refusals.map((refusal) => (
        <p class="notice" role="alert">
          {refusal}
        </p>
      ))}
      <ul class="character-cards">
        {characters.map((arrival, index) => (
          <ArrivingCard arrival={arrival} system={systems[index] as PlaySystem} />
        ))}
      </ul>
      <ul class="table-cards">
        {contents.cards.slice(0, MOST_CARDS_SHOWN).map((card) => (
          <CardView card={{ ...cardOf(card), shared: true }} />
        ))}
      </ul>
      {contents.cards.length > MOST_CARDS_SHOWN && (
        <p>And {formatCount(contents.cards.length - MOST_CARDS_SHOWN, 'more card')}.</p>
      )}
      {tables.map((change) => (
        <p>{change}</p>
      ))}
      {tables.length + characters.length === 0 && <p>It holds nothing that is new to this device.</p>}
      {hasDeleted && (
        <label class="flag">
          <input type="checkbox" checked={bringsBack} onChange={() => setBringsBack(!bringsBack)} />
          Bring back what I have deleted since
        </label>
      )}
      <button class="button primary in-sight" onClick={add}>
        Add to mine
      </button>
    </>
  );
}

/** Opens the import dialog, or returns an error if nothing is usable. `onRead` runs before the dialog opens. */
async function offerImport(
  files: readonly (Blob | Impossible)[],
  subject: string,
  onRead?: () => void,
): Promise<Impossible | undefined> {
  const { contents, refusals, isOpened } = await openFiles(files, subject);
  if (!isOpened) return { impossible: refusals.join(' ') };
  const preview = await previewImport(contents).catch((error) => ({ impossible: describeFailure(error) }));
  if ('impossible' in preview) return preview;
  const { characters, tables } = preview;
  const unmerged = characters.flatMap(({ own, merged }) =>
    'impossible' in merged
      ? `${own?.state.values.name ?? 'A character'} cannot be brought up to date. ${merged.impossible}`
      : [],
  );
  const all = [...refusals, ...unmerged];
  if (all.length > 0 && tables.length + characters.length === unmerged.length) return { impossible: all.join(' ') };
  const [systems] = await Promise.all([
    Promise.all(characters.map(({ copy }) => loadSystem(copy.system))),
    loadStyles(cardStyles),
    loadStyles(tableCardStyles),
    loadKindsOf(contents.cards),
  ]);
  onRead?.();
  await openDialog('Import', (close) => <ImportChoice refusals={all} {...{ contents, preview, systems, close }} />);
  return undefined;
}

export const importFiles = (files: readonly File[]) => offerImport(files, 'That file');

export const importLinks = async (text: string, onRead?: () => void) =>
  offerImport(await filesIn(text), 'That link', onRead);
