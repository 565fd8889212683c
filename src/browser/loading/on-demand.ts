// Everything that is loaded on demand goes through this module.
import { button } from '../ui/element';
import { showToast } from '../ui/toast';

let loading = 0;
let notice: HTMLElement | undefined;
/** Each resumes a load that has failed. */
const waiting: (() => void)[] = [];

/** Removes the error toast and retries every failed load. */
export function retry(): void {
  notice?.remove();
  for (const resume of waiting.splice(0)) resume();
}

/**
 * Runs `load` with a loading indicator. On failure it shows a toast and waits for the reader to retry, so the promise
 * never rejects and the caller carries on afterwards. `what` names the content in the toast, such as "the dice".
 */
export async function loadOnDemand<T>(what: string, load: () => Promise<T>): Promise<T> {
  const { classList } = document.documentElement;
  for (let failures = 0; ; failures++) {
    classList.toggle('loading', ++loading > 0);
    try {
      return await load();
    } catch (error) {
      console.warn(error);
    } finally {
      classList.toggle('loading', --loading > 0);
    }
    classList.add('stalled');
    notice = showToast(`Could not load ${what}. Check your signal.`, { label: 'Try again', run: retry });
    // Older browsers remember a failed script until the page is reloaded, and a new build may have replaced it.
    if (failures > 0) notice.lastChild?.lastChild?.before(button('Reload', () => location.reload()));
    await new Promise<void>((resume) => waiting.push(resume));
  }
}
