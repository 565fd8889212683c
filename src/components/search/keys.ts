const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export const hitLinks = (root: Element) => [...root.querySelectorAll<HTMLElement>('.hit h2 a')];

/** The arrow keys move the focus between the field and the results. Typing returns the focus to the field. */
export function addKeyboardNavigation(root: HTMLElement, field: HTMLInputElement): void {
  root.addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    if (ctrlKey || metaKey || altKey || isComposing) return;
    const step = STEPS[key];
    if (step) {
      event.preventDefault();
      const stops = [field, ...hitLinks(root), ...root.querySelectorAll<HTMLElement>('.more')];
      stops[Math.max(0, stops.indexOf(target as HTMLElement)) + step]?.focus();
    } else if (/^(\S|Backspace)$/.test(key)) field.focus();
  });
}
