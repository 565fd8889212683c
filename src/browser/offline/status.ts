import { button } from '../ui/element';
import { showToast } from '../ui/toast';

interface OfflineStatus {
  text: string;
  action?: { label: string; run(): unknown };
}

const OFFERED = 'spirit-codex-update-offered';

function draw({ text, action }: OfflineStatus): void {
  document.querySelector('.offline')?.replaceChildren(text, action ? button(action.label, action.run) : '');
}

/** True once for each tab, so that a game is not interrupted on every page. */
function isFirstOffer(): boolean {
  try {
    const first = !sessionStorage.getItem(OFFERED);
    sessionStorage.setItem(OFFERED, 'yes');
    return first;
  } catch {
    return false;
  }
}

function accept(worker: ServiceWorker): void {
  // Another tab may have accepted it already, or a yet newer one.
  if (worker.state === 'activated' || worker.state === 'redundant') return location.reload();
  worker.addEventListener('statechange', () => worker.state === 'activated' && location.reload());
  worker.postMessage('accept');
}

type Copy = 'whole' | 'repairing' | 'broken';

/** An active worker is no proof of a copy, as its cache can be emptied. It looks, and answers once or twice. */
function checkCopy(worker: ServiceWorker, onAnswer: (copy: Copy) => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onAnswer(data);
  worker.postMessage('check', [port2]);
}

/** Keeps the footer's status true: whether the site is saved, why not, or that a new build is waiting. */
export async function showOfflineStatus(register: () => Promise<unknown>): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) {
    const cause = isSecureContext ? 'this browser does not allow it' : 'browsers allow that only over HTTPS';
    return draw({ text: `Not saved for offline use: ${cause}.` });
  }

  let mayAsk = navigator.connection?.saveData;
  /** The first worker to serve this page: a later one is another build. */
  let ownWorker = workers.controller;
  let copy: Copy | 'unchecked' | 'checking' = 'unchecked';
  const save = async () => {
    mayAsk = false;
    copy = 'unchecked';
    draw({ text: 'Saving for offline use…' });
    await register();
    await refresh();
  };

  function statusFor({ installing, waiting, active }: Partial<ServiceWorkerRegistration>): OfflineStatus {
    if (active && waiting) {
      return { text: 'A new edition is ready.', action: { label: 'Update', run: () => accept(waiting) } };
    }
    if (ownWorker && ownWorker !== workers.controller) {
      return { text: 'This page is of an older edition.', action: { label: 'Reload', run: () => location.reload() } };
    }
    if (active && copy === 'whole') return { text: '✓ Saved: works with no signal.' };
    if (copy === 'checking') return { text: 'Checking the offline copy…' };
    if (installing ?? waiting ?? (active && copy !== 'broken')) return { text: 'Saving for offline use…' };
    return mayAsk && !active
      ? { text: 'Data saver is on.', action: { label: 'Save offline (up to 2 MB)', run: save } }
      : { text: 'Could not save for offline use.', action: { label: 'Try again', run: save } };
  }

  async function refresh(): Promise<void> {
    ownWorker ??= workers.controller;
    // A browser that blocks storage refuses even to look.
    const registration = await workers.getRegistration().catch(() => undefined);
    const { installing, waiting, active } = registration ?? {};
    registration?.addEventListener('updatefound', refresh);
    for (const worker of [installing, waiting, active]) worker?.addEventListener('statechange', refresh);

    if (active?.state === 'activated' && copy === 'unchecked') {
      copy = 'checking';
      checkCopy(active, (answer) => ((copy = answer), refresh()));
    }

    const status = statusFor({ installing, waiting, active });
    draw(status);
    if (active && waiting && isFirstOffer()) showToast(status.text, status.action);
  }

  workers.addEventListener('controllerchange', refresh);
  addEventListener('online', () => copy === 'broken' && save());
  await refresh();
}
