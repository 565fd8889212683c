import type { LoadResult } from '../../browser/store/format';
import { watchStore } from '../../browser/store/store';
import { savedSwitches, saveSwitch } from '../../browser/store/switches';
import { type Switch, SWITCHES } from '../../lib/switches';

/** Brings the page's text, its switches and its index of them into line with what is saved. */
function showSwitches({ data }: LoadResult): void {
  const saved = savedSwitches(data);
  // FollowSwitches.astro has the styles that read this.
  document.documentElement.dataset.switches = Object.entries(saved).join(' ');
  for (const [name, { options }] of Object.entries<Switch>(SWITCHES)) {
    const chosen = saved[name] ?? Object.keys(options)[0] ?? '';
    for (const button of document.querySelectorAll<HTMLButtonElement>(`[data-switch="${name}"]`)) {
      button.setAttribute('aria-pressed', String(button.classList.toggle('primary', button.value === chosen)));
    }
    document.querySelector(`[data-setting="${name}"]`)?.replaceChildren(options[chosen] ?? '');
  }
}

watchStore(showSwitches);

export default async function flip(button: HTMLElement): Promise<void> {
  const before = button.getBoundingClientRect().top;
  await saveSwitch(button.dataset.switch ?? '', button.getAttribute('value') ?? '');
  // The text above may have changed length, and the button must stay under the finger.
  scrollBy({ top: button.getBoundingClientRect().top - before, behavior: 'instant' });
}
