// A lock alone is not enough: each tab reads its own copy of localStorage, which can lag behind the lock's hand-over.
// So writes are counted, and a writer announces its count as the name of a second lock, which every tab sees at once.
import { STORE_KEY, storedText } from './slot';

const COUNT_KEY = `${STORE_KEY}-writes`;
const ANNOUNCED = `${COUNT_KEY}:`;

/** Far longer than a write takes to reach another tab. */
const LONGEST_LAG_MS = 2000;
const POLL_MS = 10;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const writesSeen = () => Number(localStorage.getItem(COUNT_KEY)) || 0;

async function catchUp(): Promise<number> {
  const { held = [] } = await navigator.locks.query();
  const counts = held.map(({ name = '' }) => (name.startsWith(ANNOUNCED) ? Number(name.slice(ANNOUNCED.length)) : 0));
  const latest = Math.max(0, ...counts);
  // The count never arrives if the reader has just cleared the site's data.
  for (let waited = 0; writesSeen() < latest && waited < LONGEST_LAG_MS; waited += POLL_MS) await pause(POLL_MS);
  return Math.max(latest, writesSeen());
}

async function announce(count: number): Promise<void> {
  try {
    localStorage.setItem(COUNT_KEY, String(count));
  } catch {
    return; // Storage is full, so there is no count for others to wait for.
  }
  await new Promise<void>((announced) => {
    void navigator.locks.request(ANNOUNCED + count, { mode: 'shared' }, () => {
      announced();
      return pause(LONGEST_LAG_MS);
    });
  });
}

/** The tasks that have yet to get the lock. A page that is closing never will, so it runs them as it goes. */
const waiting = new Set<() => void>();
let leaving = false;
addEventListener('pageshow', () => (leaving = false));
addEventListener('pagehide', () => {
  leaving = true;
  for (const run of waiting) run();
});

/** Runs a read-and-write while no other tab does. Plain HTTP has no Web Locks: there it simply runs, in one go. */
export async function exclusively<T>(task: () => T): Promise<T> {
  if (leaving || !navigator.locks || storedText() === undefined) return task();
  let result: T;
  const run = () => void (waiting.delete(run) && (result = task()));
  waiting.add(run);
  return navigator.locks.request(STORE_KEY, async () => {
    const count = await catchUp();
    run();
    await announce(count + 1);
    return result;
  });
}
