import { IMPORT, importEffects } from '../../src/lib/game-table/format-1';
import { TABLE_RULES, tableOf } from '../../src/lib/game-table/table';
import { chainedAfter, newId } from '../../src/lib/journal/entries';
import { replay } from '../../src/lib/journal/replay';
import { checkNew, merge } from '../../src/lib/journal/schema';

/** A table with no store. Each of its functions returns the table afterwards. */
export function table(entries = []) {
  const { state } = replay(TABLE_RULES, entries);
  const write = (effects, action = 'change') =>
    table([
      ...entries,
      ...checkNew(chainedAfter(entries, [JSON.parse(JSON.stringify({ id: newId(), action, text: '', effects }))])),
    ]);
  return {
    ...tableOf(state),
    ...{ state, entries, write },
    imports: (file, part = 'added') => write(importEffects(file, entries, state)[part], IMPORT),
    undoes: () => write([{ do: 'undo', entry: entries.at(-1).id }]),
    merges: (other) => table(merge({ entries }, other).entries),
  };
}
