// The one way to fetch something on its first use.
import { button } from '../ui/element';
import { showToast } from '../ui/toast';

let loading = 0;
let notice: HTMLElement | undefined;
/** Each resumes a load that has failed. */
const waiting: (() => void)[] = [];

/** Takes down the notice of a failure, and tries all that has failed again. */
export function retry(): void {
  notice?.remove();
  for (const resume of waiting.splice(0)) resume();
}

/**
 * Shows that `load` is under way. If it fails, says so and waits for the reader to try again, so the promise never
 * rejects: whatever was to follow still does, with all that was typed. `what` names it for the reader: "the dice".
 */
export async function loadLate<T>(what: string, load: () => Promise<T>): Promise<T> {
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
