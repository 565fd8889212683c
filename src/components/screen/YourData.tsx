import { useRef, useState } from 'preact/hooks';
import { isEmpty, merged } from '../../browser/store/edits';
import { exportStore, readExport } from '../../browser/store/file';
import { MOST_ROLLS, SIZE_LIMIT, type Stored } from '../../browser/store/format';
import { saveUndoably } from '../../browser/store/undo';
import { formatCount, formatList } from '../../lib/format';
import { openSheet } from '../frame/sheet';

function describe({ pins, named, kept, rolls, switches }: Stored): string {
  const counts = [
    formatCount(pins.length, 'pin'),
    formatCount(named.length, 'set of inputs', 'sets of inputs'),
    formatCount(kept.length, 'kept result'),
    formatCount(rolls.length, 'roll'),
    formatCount(Object.keys(switches).length, 'ruling'),
  ];
  return formatList(counts, 'and');
}

const add = (theirs: Stored, close?: () => void) =>
  saveUndoably(`Imported ${describe(theirs)}.`, (mine) => merged(mine, theirs), close);

function askHowToImport(mine: Stored, theirs: Stored): Promise<void> {
  return openSheet('Import', (close) => (
    <>
      <p>
        <b>The file</b> holds {describe(theirs)}.
      </p>
      <p>
        <b>This device</b> holds {describe(mine)}.
      </p>
      <p class="hint">
        Adding keeps all of yours, and your own choice on each ruling. The log keeps the latest {MOST_ROLLS} rolls of
        the two.
      </p>
      <div class="sheet-group">
        <button class="button primary" onClick={() => add(theirs, close)}>
          Add to mine
        </button>
        <button class="button" onClick={() => saveUndoably('Replaced your data with the file’s.', () => theirs, close)}>
          Replace mine
        </button>
      </div>
    </>
  ));
}

export function YourData({ data }: { data: Stored }) {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const importFile = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    const { data: theirs, fault } = await readExport(file);
    input.value = ''; // So that the same file can be chosen again.
    setRefusal(fault && `${fault.message} Nothing was changed.`);
    if (theirs) await (isEmpty(data) ? add(theirs) : askHowToImport(data, theirs));
  };
  return (
    <section class="off-paper">
      <h2 id="data">Your data</h2>
      <p class="hint">
        All of this stays in this browser, up to {SIZE_LIMIT}. Export it to keep a copy, or to move it to another
        device.
      </p>
      <div class="buttons">
        {!isEmpty(data) && (
          <button class="button" onClick={exportStore}>
            Export
          </button>
        )}
        <button class="button" onClick={() => picker.current?.click()}>
          Import…
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => importFile(event.currentTarget)}
        />
      </div>
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
    </section>
  );
}
