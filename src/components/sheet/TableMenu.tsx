import { useEffect, useState } from 'preact/hooks';
import { moveCharacter, readSeveralTables } from '../../browser/play/tables';
import { saving } from '../../browser/store/database';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { concernsTable, watchStore } from '../../browser/store/presence';
import { tableName, tableOfCharacter } from '../../lib/game-table/table';

/** Moves a character to another table. Someone with one table never sees it. */
export function TableMenu({ character }: { character: string }) {
  const [tables, setTables] = useState<readonly LoadedJournal[]>([]);
  useEffect(() => {
    const read = () => readSeveralTables().then((read) => setTables(read.tables), console.warn);
    void read();
    return watchStore((change) => concernsTable(change) && read());
  }, []);
  if (tables.length < 2) return null;
  return (
    <label class="table-menu">
      <span class="label">Table</span>
      <select
        value={tableOfCharacter(tables, character)?.id}
        onChange={({ currentTarget }) => saving(moveCharacter(character, currentTarget.value))}
      >
        {tables.map(({ id, state }, index) => (
          <option value={id}>{tableName(state, index)}</option>
        ))}
      </select>
    </label>
  );
}
