import { transact } from './database';
import { announce } from './presence';

/**
 * Overwrites a record or, with no value, deletes it, and gives what it held. The write waits for no answer, so it
 * completes even as the page closes.
 */
export async function putRecord<T>(key: string, value?: T): Promise<T | undefined> {
  const [replaced] = await transact('readwrite', async (stores) => {
    const records = stores.objectStore('records');
    const reading = records.get(key);
    // If the write throws at once, nothing else awaits this.
    reading.catch(() => {});
    const writing = value === undefined ? records.delete(key) : records.put(value, key);
    stores.commit();
    return Promise.all([reading, writing]);
  });
  announce({ kind: 'record', id: key });
  return replaced as T | undefined;
}
