// Opens folds for printing in browsers without `::details-content`, where CSS cannot do it.
addEventListener('beforeprint', () => {
  const folds = document.querySelectorAll<HTMLDetailsElement>('main details:not([open], .spoiler, .figures)');
  for (const fold of folds) fold.open = true;
  addEventListener('afterprint', () => folds.forEach((fold) => (fold.open = false)), { once: true });
});

export {};
