import { showToast } from '../toast';

interface Sign {
  text: string;
  action?: { label: string; run(): unknown };
}

const OFFERED = 'spirit-codex-update-offered';

function draw({ text, action }: Sign): void {
  const button =
    action &&
    Object.assign(document.createElement('button'), {
      className: 'button',
      textContent: action.label,
      onclick: action.run,
    });
  document.querySelector('.offline')?.replaceChildren(text, button ?? '');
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
  worker.addEventListener('statechange', () => worker.state === 'activated' && location.reload());
  worker.postMessage('accept');
}

/** Keeps the footer's sign true: whether the site is saved, why not, or that a new build is waiting. */
export async function showSign(register: () => Promise<unknown>): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) {
    const cause = isSecureContext ? 'this browser does not allow it' : 'browsers allow that only over HTTPS';
    return draw({ text: `Not saved for offline use: ${cause}.` });
  }

  let mayAsk = navigator.connection?.saveData;
  /** The first worker to serve this page: a later one is another build. */
  let ownWorker = workers.controller;
  const save = async () => {
    mayAsk = false;
    draw({ text: 'Saving for offline use…' });
    await register();
    await refresh();
  };

  function signFor({ installing, waiting, active }: Partial<ServiceWorkerRegistration>): Sign {
    if (active && waiting) {
      return { text: 'A new edition is ready.', action: { label: 'Update', run: () => accept(waiting) } };
    }
    if (ownWorker && ownWorker !== workers.controller) {
      return { text: 'This page is of an older edition.', action: { label: 'Reload', run: () => location.reload() } };
    }
    if (active?.state === 'activated') return { text: '✓ Saved: works with no signal.' };
    if (installing ?? waiting ?? active) return { text: 'Saving for offline use…' };
    return mayAsk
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

    const sign = signFor({ installing, waiting, active });
    draw(sign);
    if (active && waiting && isFirstOffer()) await showToast(sign.text, sign.action);
  }

  workers.addEventListener('controllerchange', refresh);
  await refresh();
}
