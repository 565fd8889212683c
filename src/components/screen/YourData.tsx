import { loadLate } from '../../browser/loading/on-demand';
import type { Head } from '../../browser/store/heads';
import { ImportButton } from '../importing/ImportButton';
import { describeSent } from '../importing/last-sent';
import { DeleteTable } from './TableChoice';

const exportAll = async () => (await loadLate('the export', () => import('../../browser/store/file'))).exportStore();

export function YourData({ head, tables }: { head?: Head; tables: readonly Head[] }) {
  return (
    <section class="off-paper">
      <h2 id="data">Your data</h2>
      <p key={head && describeSent(head)} class="hint">
        All of this, and every character, is saved in this browser alone, which may erase it.{' '}
        {head && describeSent(head)}
      </p>
      <ImportButton label="Import…">
        <button class="button" onClick={exportAll}>
          Export
        </button>
      </ImportButton>
      <DeleteTable tables={tables} open={head} />
    </section>
  );
}
