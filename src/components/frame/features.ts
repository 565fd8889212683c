// The one script of every page. It holds no feature itself: each is fetched when it is first used.
import '../search/triggers';

type Feature = () => Promise<{ default: (control: HTMLElement) => unknown }>;

/** By the `data-feature` of the control that opens it. */
const FEATURES: Record<string, Feature> = {
  share: () => import('../share/share-page'),
  switch: () => import('../saved/ruling-cards'),
};

document.addEventListener('click', (event) => {
  const control = (event.target as Element).closest<HTMLElement>('[data-feature]');
  const feature = FEATURES[control?.dataset.feature ?? ''];
  if (!control || !feature || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void feature().then(({ default: open }) => open(control));
});
