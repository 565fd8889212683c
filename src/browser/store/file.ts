// Exports all of this device's data as files.
import type { Journal } from '../../lib/journal/entries';
import { nameInDamaged } from '../../lib/saving/naming';
import { fileTexts, type Saved } from '../../lib/saving/writing';
import { formatList } from '../../lib/text/format';
import { download } from '../share/download';
import { showToast } from '../ui/toast';
import type { StoreTransaction } from './changes';
import { showStorageError } from './database';
import { isDamaged, markSent, readStore, readWhole } from './journals';
import { rollsIn } from './log';
import { lastInputsKey } from './presence';
import { pinInputsIn } from './table-writing';

export async function recordsIn(store: StoreTransaction): Promise<Omit<Saved, 'journals'>> {
  const prefix = lastInputsKey('');
  const keys = await store.stores.objectStore('records').getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
  const lastInputs = await Promise.all(keys.map(async (key) => [key.slice(prefix.length), await store.record(key)]));
  return {
    pinInputs: await pinInputsIn(store),
    rolls: await rollsIn(store),
    lastInputs: Object.fromEntries(lastInputs),
  };
}

async function downloadAll(): Promise<void> {
  const [headers, records] = await readStore([], (store) =>
    Promise.all([store.stores.objectStore('heads').getAll(), recordsIn(store)]),
  );
  const all = await Promise.all(headers.toSorted((a, b) => a.arrived - b.arrived).map(readWhole));
  const journals = all.filter((journal): journal is Journal => !isDamaged(journal));
  const damaged = all
    .filter(isDamaged)
    .map(({ journal, impossible }) => ({ name: nameInDamaged(journal), why: impossible, stored: journal }));
  const texts = fileTexts({ journals, damaged, ...records });
  texts.forEach((text, index) =>
    download(texts.length > 1 ? `spirit-codex-${index + 1}-of-${texts.length}` : 'spirit-codex', text),
  );

  const remarks = [
    ...(texts.length > 1 ? [`Your data takes ${texts.length} files. Import them together.`] : []),
    ...(damaged.length > 0
      ? [
          `Exported, with ${formatList(
            damaged.map(({ name }) => name),
            'and',
          )} marked as damaged.`,
        ]
      : []),
  ];
  if (remarks.length > 0) showToast(remarks.join(' '));
  await markSent(journals).catch(console.warn);
}

export const exportStore = () => downloadAll().catch((error) => showStorageError('Not exported.', error));
