import { loadOnDemand } from '../../browser/loading/on-demand';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { ImportButton } from '../importing/ImportButton';
import { describeSent } from '../importing/last-sent';
import { TableButtons } from './TableChoice';

const exportAll = async () =>
  (await loadOnDemand('the export', () => import('../../browser/store/file'))).exportStore();

export function YourData({ journal, tables }: { journal?: LoadedJournal; tables: readonly LoadedJournal[] }) {
  return (
    <section class="off-paper">
      <h2 id="data">Your data</h2>
      <p key={journal && describeSent(journal)} class="hint">
        All of this, and every character, is saved in this browser alone, which may erase it.{' '}
        {journal && describeSent(journal)}
      </p>
      <ImportButton label="Import…">
        <button class="button" onClick={exportAll}>
          Export
        </button>
      </ImportButton>
      <TableButtons tables={tables} open={journal} />
    </section>
  );
}
