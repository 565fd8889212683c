// The one script of every page. It holds no feature itself: each is fetched when it is first used.
import '../search/triggers';
import { copyText } from '../../browser/share/clipboard';
import { loadLate, retry } from '../../browser/loading/on-demand';
import { startOffline } from '../../browser/offline/register';
import { isPlainClick } from '../../browser/ui/plain-click';

type Feature = [what: string, load: () => Promise<{ default: (element: HTMLElement, copied?: Copied) => unknown }>];

/** A link that was written to the clipboard, and whether that worked. */
export type Copied = [url: string, worked: Promise<boolean>];

const rulings = () => import('../rule/ruling-cards');
const previews = () => import('../rule/previews/preview');

/** By the `data-feature` of the control that opens it, or the `data-mount` of the element that it fills. */
const FEATURES: Record<string, Feature> = {
  dice: ['the dice', () => import('../dice/roll-text')],
  'roll-table': ['the dice', () => import('../dice/roll-table')],
  share: ['sharing', () => import('../share/share-page')],
  contents: ['the contents', () => import('../contents/contents')],
  chapter: ['the contents', () => import('../contents/chapters')],
  switch: ['your rulings', rulings],
  anchor: ['the link', () => import('../anchors/copy-anchor')],
  preview: ['the preview', previews],
  play: ['your characters', () => import('../characters/mount')],
  'play-on': ['the character', () => import('../example/play-on')],
  screen: ['the GM screen', () => import('../screen/mount')],
};

/** Safari allows the clipboard only within the tap itself. The link leaves out a calculator's inputs. */
function copyLink({ origin, pathname, hash }: HTMLAnchorElement): Copied {
  const url = origin + pathname + hash;
  return [url, copyText(url)];
}

let taps = 0;

document.addEventListener('click', async (event) => {
  const control = (event.target as Element).closest<HTMLElement>('[data-feature]');
  const name = control?.dataset.feature ?? '';
  const feature = FEATURES[name];
  if (!control || !feature || !isPlainClick(event)) return;
  event.preventDefault();
  const copied = name === 'anchor' ? copyLink(control as HTMLAnchorElement) : undefined;
  const tap = ++taps;
  retry();
  const { default: open } = await loadLate(...feature);
  // Of the taps that waited for the same code, only the last one acts.
  if (tap === taps) open(control, copied);
});

const mounted = document.querySelector<HTMLElement>('[data-mount]');
const filler = FEATURES[mounted?.dataset.mount ?? ''];
if (mounted && filler) void loadLate(...filler).then(({ default: fill }) => fill(mounted));

// HeadScript.astro has just looked for saved rulings, on a page whose text depends on one.
for (const change of ['storage', 'pageshow', 'rulings']) {
  addEventListener(change, () => document.documentElement.dataset.switches && loadLate('your rulings', rulings));
}

function glance({ target }: Event): void {
  const mark = (target as Element).closest<HTMLElement>('a[data-preview]');
  // Nobody has asked for a glance, so its failure is not reported.
  if (mark) previews().then((feature) => feature.glance(mark), console.warn);
}
document.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && glance(event));
document.addEventListener('focusin', (event) => (event.target as Element).matches(':focus-visible') && glance(event));

let quoting: unknown;
document.addEventListener('selectionchange', () => {
  if (getSelection()?.isCollapsed === false)
    quoting ??= loadLate('quoting', () => import('../share/quotes/offer')).then((late) => late.default());
});

/** A link needs help when it names a sentence, was pasted badly, or leads into a closed fold. */
function arrive(): void {
  if (/^#(?!character)/.test(location.hash) && !document.querySelector(':target:not(details:not([open]) *)'))
    void loadLate('the link', () => import('../anchors/arrive')).then((late) => late.default());
}
addEventListener('load', arrive);
addEventListener('hashchange', arrive);

// The development server has no worker.
if (import.meta.env.PROD) addEventListener('load', startOffline);
