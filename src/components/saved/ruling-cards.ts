import { readStore } from '../../browser/store/store';
import { savedSwitches, saveSwitch } from '../../browser/store/switches';
import { type Switch, SWITCHES } from '../../lib/switches';

/** Brings the page's switches, and its index of them, into line with what is saved. */
export async function showSwitches(): Promise<void> {
  const saved = savedSwitches((await readStore()).data);
  for (const [name, { options }] of Object.entries<Switch>(SWITCHES)) {
    const chosen = saved[name] ?? Object.keys(options)[0] ?? '';
    for (const button of document.querySelectorAll<HTMLButtonElement>(`[data-switch="${name}"]`)) {
      button.ariaPressed = String(button.classList.toggle('primary', button.value === chosen));
    }
    document.querySelector(`[data-setting="${name}"]`)?.replaceChildren(options[chosen] ?? '');
  }
}

export default function flip(button: HTMLElement): Promise<boolean> {
  return saveSwitch(button.dataset.switch ?? '', button.getAttribute('value') ?? '');
}
