// The one script of every page. It holds no feature itself: each is fetched when it is first used.
import '../search/triggers';
import { startOffline } from '../../browser/offline/register';

type Feature = () => Promise<{ default: (control: HTMLElement) => unknown }>;

const previews = () => import('../previews/preview');

/** By the `data-feature` of the control that opens it. */
const FEATURES: Record<string, Feature> = {
  dice: () => import('../dice/roll-text'),
  'roll-table': () => import('../dice/roll-table'),
  share: () => import('../share/share-page'),
  switch: () => import('../saved/ruling-cards'),
  anchor: () => import('../anchors/copy-anchor'),
  preview: previews,
};

document.addEventListener('click', (event) => {
  const control = (event.target as Element).closest<HTMLElement>('[data-feature]');
  const feature = FEATURES[control?.dataset.feature ?? ''];
  if (!control || !feature || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void feature().then(({ default: open }) => open(control));
});

function glance({ target }: Event): void {
  const mark = (target as Element).closest<HTMLElement>('a[data-preview]');
  if (mark) void previews().then((feature) => feature.glance(mark));
}
document.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && glance(event));
document.addEventListener('focusin', (event) => (event.target as Element).matches(':focus-visible') && glance(event));

/** Not every browser opens the folds around a link's target. */
function unfoldTarget(): void {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>('details:not([open]):has(:target)')) {
    fold.open = true;
    fold.querySelector(':target')?.scrollIntoView();
  }
}
addEventListener('load', unfoldTarget);
addEventListener('hashchange', unfoldTarget);

// The development server has no worker.
if (import.meta.env.PROD) addEventListener('load', startOffline);
