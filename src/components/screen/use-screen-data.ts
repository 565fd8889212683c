// Reads the GM screen's data from the store, and follows changes made in any tab.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { showStorageError } from '../../browser/store/database';
import { type Listing, loadJournals, readStore } from '../../browser/store/journals';
import { ROLLS, rollsIn } from '../../browser/store/log';
import { concernsTable, watchStore } from '../../browser/store/presence';
import { type OpenTable, readTable, savePinInputs } from '../../browser/store/table';
import { pinInputsIn, pinInputsKey } from '../../browser/store/table-writing';
import type { Values } from '../../lib/calculator/input';
import { TABLE } from '../../lib/game-table/table';
import type { LoggedRoll } from '../../lib/saving/records';
import { loadKindsOf } from '../../browser/systems/cards';
import { loadCalculatorsOf } from './inputs-in-words';

interface TableData {
  table: OpenTable;
  /** Every table on this device. */
  tables: Listing;
  /** The last values entered in each pin, by pin id. */
  typed: Partial<Record<string, Values>>;
}

export type ScreenData = (TableData & { rolls: readonly LoggedRoll[]; failure?: undefined }) | { failure: unknown };

const readRolls = async () => ({ rolls: await readStore([], rollsIn) });

async function readTyped(table: string | undefined): Promise<Pick<TableData, 'typed'>> {
  const inputs = table ? await readStore([], (store) => pinInputsIn(store, table)) : [];
  return { typed: Object.fromEntries(inputs.map(({ pin, values }) => [pin, values])) };
}

async function readTables(): Promise<TableData> {
  const [table, tables] = await Promise.all([readTable(), loadJournals((system) => system === TABLE)]);
  const [typed] = await Promise.all([
    readTyped(table.journal?.id),
    loadKindsOf(table.cards),
    loadCalculatorsOf(table.cards),
  ]);
  return { table, tables, ...typed };
}

export const readScreenData = (): Promise<ScreenData> =>
  Promise.all([readTables(), readRolls()]).then(
    ([tables, rolls]) => ({ ...tables, ...rolls }),
    (failure) => ({ failure }),
  );

/** Returns the inputs that another tab has changed since `before` and this tab has not. */
function changedElsewhere(before: Values, mine: Values, theirs: Values): Values {
  const differs = (values: Values, name: string) => (values[name] ?? '') !== (before[name] ?? '');
  const names = Object.keys({ ...before, ...theirs }).filter((name) => differs(theirs, name) && !differs(mine, name));
  return Object.fromEntries(names.map((name) => [name, theirs[name] ?? '']));
}

export function useScreenData(first: ScreenData) {
  const [data, setData] = useState(first);
  /** Inputs that are not saved yet. They are shown at once, and stay visible if the save fails. */
  const [unsaved, setUnsaved] = useState<TableData['typed']>({});
  const tableId = 'table' in data ? data.table.journal?.id : undefined;

  const { type, watch } = useMemo(() => {
    /** The values being written, by pin id, and the ids of the pins whose last write failed. */
    const [writing, failed] = [new Map<string, Values>(), new Set<string>()];
    const show = (part: object) => setData((now) => ({ ...now, ...part }));
    const type = async (pin: string, before: Values, values: Values): Promise<void> => {
      setUnsaved((now) => ({ ...now, [pin]: values }));
      writing.set(pin, values);
      try {
        const replaced = tableId ? await savePinInputs(tableId, pin, values) : undefined;
        const latest = writing.get(pin) ?? values;
        const overwritten = failed.delete(pin) ? {} : changedElsewhere(before, latest, replaced?.values ?? before);
        if (Object.keys(overwritten).length > 0) return await type(pin, latest, { ...latest, ...overwritten });
        setData((now) => ('typed' in now ? { ...now, typed: { ...now.typed, [pin]: values } } : now));
        setUnsaved((now) => (now[pin] === values ? { ...now, [pin]: undefined } : now));
      } catch (error) {
        if (failed.size === 0) showStorageError('These inputs are not saved.', error);
        failed.add(pin);
      }
      if (writing.get(pin) === values) writing.delete(pin);
    };
    const prefix = pinInputsKey(tableId ?? '', '');
    const watch = () =>
      watchStore((change) => {
        // If a later read fails, the screen keeps its current data.
        if (concernsTable(change)) void readScreenData().then((read) => 'table' in read && setData(read));
        else if (change.id === ROLLS) readRolls().then(show, console.warn);
        else if (change.id?.startsWith(prefix) && !writing.has(change.id.slice(prefix.length)))
          readTyped(tableId).then(show, console.warn);
      });
    return { type, watch };
  }, [tableId]);
  useLayoutEffect(watch, [watch]);

  const stored = 'table' in data ? data : undefined;
  const pins =
    stored?.table.pins.map((pin) => ({ ...pin, values: unsaved[pin.id] ?? stored.typed[pin.id] ?? pin.values })) ?? [];
  return { stored, failure: data.failure, pins, type };
}
