/** Opens the folds around a link's target, which not every browser does by itself. */
export function unfold(target: Element): void {
  for (let fold; (fold = target.closest<HTMLDetailsElement>('details:not([open])'));) fold.open = true;
}
