import { download } from '../../browser/share/download';
import { saving } from '../../browser/store/database';
import type { Damaged } from '../../browser/store/loaded-journal';
import { changeStore } from '../../browser/store/journals';
import { nameInDamaged } from '../../lib/saving/naming';
import { fileText } from '../../lib/saving/writing';
import { openDialog } from '../dialog/open-dialog';

function DamagedJournal({ journal, impossible }: Damaged) {
  const name = nameInDamaged(journal);
  const save = () => download(`${name} damaged`, fileText({ damaged: [{ name, why: impossible, stored: journal }] }));
  const confirm = () =>
    openDialog(`Delete ${name}?`, (close) => (
      <>
        <p>This erases what cannot be read, for good. Download it first if you may want it.</p>
        <button
          class="button"
          onClick={async () => (await saving(changeStore([], (store) => store.delete(journal))), close())}
        >
          Delete {name}
        </button>
      </>
    ));
  return (
    <div class="notice off-paper" data-once>
      <p role="alert">
        <b>{name} cannot be opened.</b> {impossible} To replace it, open a link or a file that holds a sound copy.
      </p>
      <div class="buttons">
        <button class="button" onClick={save}>
          Download it
        </button>
        <button class="button quiet" onClick={confirm}>
          Delete…
        </button>
      </div>
    </div>
  );
}

export const DamagedJournals = ({ damaged }: { damaged: readonly Damaged[] }) => (
  <>
    {damaged.map((each) => (
      <DamagedJournal key={each.journal.id} {...each} />
    ))}
  </>
);
