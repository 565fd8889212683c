import { transact } from './database';
import { announce } from './presence';

/** Overwrites a record or, with no value, deletes it. It reads nothing first, so it completes even as the page closes. */
export async function putRecord(key: string, value?: unknown): Promise<void> {
  await transact('readwrite', async (stores) => {
    const records = stores.objectStore('records');
    const writing = value === undefined ? records.delete(key) : records.put(value, key);
    stores.commit();
    await writing;
  });
  announce({ kind: 'record', id: key });
}
