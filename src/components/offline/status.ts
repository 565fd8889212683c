import { button } from '../../browser/ui/element';
import { showToast } from '../../browser/ui/toast';

interface OfflineStatus {
  text: string;
  action?: { label: string; run(): unknown };
}

const OFFERED = 'spirit-codex-update-offered';

/** Long enough for the page's own work, such as starting its calculator, to be over. */
const SETTLE_MS = 1000;

/** With the site saved, search costs no data, so it is made ready before the reader asks. */
const prepareSearch = () => import('../search/attach').then(({ warmUp }) => warmUp()).catch(console.warn);

function renderStatus({ text, action }: OfflineStatus): void {
  document.querySelector('.offline')?.replaceChildren(text, action ? button(action.label, action.run) : '');
}

/** Returns true once per tab, so that the update toast does not interrupt every page. */
function isFirstOffer(): boolean {
  try {
    const first = !sessionStorage.getItem(OFFERED);
    sessionStorage.setItem(OFFERED, 'yes');
    return first;
  } catch {
    return false;
  }
}

function activateUpdate(worker: ServiceWorker): void {
  // Another tab may already have activated this worker or a newer one.
  if (worker.state === 'activated' || worker.state === 'redundant') return location.reload();
  worker.addEventListener('statechange', () => worker.state === 'activated' && location.reload());
  worker.postMessage('accept');
}

type CacheState = 'whole' | 'repairing' | 'broken';

/** Asks the worker whether its cache is complete. If it answers "repairing", a second answer follows. */
function checkCache(worker: ServiceWorker, onAnswer: (cacheState: CacheState) => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onAnswer(data);
  worker.postMessage('check', [port2]);
}

/** Keeps the footer's status up to date: whether the site is saved, why not, or that a new build is waiting. */
export async function showOfflineStatus(register: () => Promise<unknown>): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) {
    const cause = isSecureContext ? 'this browser does not allow it' : 'browsers allow that only over HTTPS';
    return renderStatus({ text: `Not saved for offline use: ${cause}.` });
  }

  if (workers.controller) setTimeout(prepareSearch, SETTLE_MS);
  let awaitsConsent = navigator.connection?.saveData;
  /** The first worker to control this page. Any later controller belongs to another build. */
  let firstController = workers.controller;
  let cacheState: CacheState | 'unchecked' | 'checking' = 'unchecked';
  const save = async () => {
    awaitsConsent = false;
    cacheState = 'unchecked';
    renderStatus({ text: 'Saving for offline use…' });
    await register();
    await refresh();
  };

  function statusFor({ installing, waiting, active }: Partial<ServiceWorkerRegistration>): OfflineStatus {
    if (active && waiting) {
      return { text: 'A new edition is ready.', action: { label: 'Update', run: () => activateUpdate(waiting) } };
    }
    if (firstController && firstController !== workers.controller) {
      return { text: 'This page is of an older edition.', action: { label: 'Reload', run: () => location.reload() } };
    }
    if (active && cacheState === 'whole') return { text: '✓ Saved: works with no signal.' };
    if (cacheState === 'checking') return { text: 'Checking the offline copy…' };
    if (installing ?? waiting ?? (active && cacheState !== 'broken')) return { text: 'Saving for offline use…' };
    return awaitsConsent && !active
      ? { text: 'Data saver is on.', action: { label: 'Save offline (up to 2 MB)', run: save } }
      : { text: 'Could not save for offline use.', action: { label: 'Try again', run: save } };
  }

  async function refresh(): Promise<void> {
    firstController ??= workers.controller;
    // This call rejects when the browser blocks storage.
    const registration = await workers.getRegistration().catch(() => undefined);
    const { installing, waiting, active } = registration ?? {};
    registration?.addEventListener('updatefound', refresh);
    for (const worker of [installing, waiting, active]) worker?.addEventListener('statechange', refresh);

    if (active?.state === 'activated' && cacheState === 'unchecked') {
      cacheState = 'checking';
      checkCache(active, (answer) => ((cacheState = answer), refresh()));
    }

    const status = statusFor({ installing, waiting, active });
    renderStatus(status);
    if (active && waiting && isFirstOffer()) showToast(status.text, status.action);
  }

  workers.addEventListener('controllerchange', refresh);
  addEventListener('online', () => cacheState === 'broken' && save());
  await refresh();
}
