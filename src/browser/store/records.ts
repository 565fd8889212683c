import { transact } from './database';
import { announce } from './presence';

/**
 * Overwrites a record, or deletes it when `value` is omitted, and resolves to the previous value. The transaction
 * commits without waiting for its requests, so the write completes even while the page is closing.
 */
export async function putRecord<T>(key: string, value?: T): Promise<T | undefined> {
  const [replaced] = await transact('readwrite', async (stores) => {
    const records = stores.objectStore('records');
    const reading = records.get(key);
    // Prevents an unhandled rejection if the write throws synchronously.
    reading.catch(() => {});
    const writing = value === undefined ? records.delete(key) : records.put(value, key);
    stores.commit();
    return Promise.all([reading, writing]);
  });
  announce({ kind: 'record', id: key });
  return replaced as T | undefined;
}
