/** Not every browser opens the folds around a link's target. */
export function unfold(target: Element): void {
  for (let fold; (fold = target.closest<HTMLDetailsElement>('details:not([open])'));) fold.open = true;
}
