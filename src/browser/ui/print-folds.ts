// Opens folds for printing, in a browser whose styles cannot: one without `::details-content`.
addEventListener('beforeprint', () => {
  const folds = document.querySelectorAll<HTMLDetailsElement>('main details:not([open], .spoiler, .figures)');
  for (const fold of folds) fold.open = true;
  addEventListener('afterprint', () => folds.forEach((fold) => (fold.open = false)), { once: true });
});

export {};
