// The script that every page loads. Each feature is loaded on demand, at its first use.
import '../search/triggers';
import { copyText } from '../../browser/share/clipboard';
import { loadOnDemand, retry } from '../../browser/loading/on-demand';
import { startOffline } from '../offline/register';
import { isPlainClick } from '../../browser/ui/plain-click';

type Feature = [what: string, load: () => Promise<{ default: (element: HTMLElement, copied?: Copied) => unknown }>];

/** A link that was written to the clipboard, and whether that worked. */
export type Copied = [url: string, worked: Promise<boolean>];

const rulings = () => import('../rule/ruling-cards');
const previews = () => import('../rule/previews/preview');

/** Keyed by the `data-feature` of the control that opens it, or the `data-mount` of the element it renders into. */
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

/** Safari allows clipboard writes only synchronously in the click. The link omits a calculator's inputs. */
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
  const { default: open } = await loadOnDemand(...feature);
  // If several taps were waiting for code to load, only the last one takes effect.
  if (tap === taps) open(control, copied);
});

const mounted = document.querySelector<HTMLElement>('[data-mount]');
const mountFeature = FEATURES[mounted?.dataset.mount ?? ''];
if (mounted && mountFeature) void loadOnDemand(...mountFeature).then(({ default: mount }) => mount(mounted));

// HeadScript.astro sets `data-switches` first, if the page depends on a switch and choices may be saved.
for (const change of ['storage', 'pageshow', 'rulings']) {
  addEventListener(change, () => document.documentElement.dataset.switches && loadOnDemand('your rulings', rulings));
}

function glance({ target }: Event): void {
  const mark = (target as Element).closest<HTMLElement>('a[data-preview]');
  // The user did not ask for a hover preview, so a failure shows no error.
  if (mark) previews().then((feature) => feature.glance(mark), console.warn);
}
document.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && glance(event));
document.addEventListener('focusin', (event) => (event.target as Element).matches(':focus-visible') && glance(event));

let quoting: unknown;
document.addEventListener('selectionchange', () => {
  if (getSelection()?.isCollapsed === false)
    quoting ??= loadOnDemand('quoting', () => import('../share/quotes/offer')).then((loaded) => loaded.default());
});

/** Loads extra handling when the fragment names a sentence, a ruling or a row, was pasted badly or points into a closed fold. */
function arrive(): void {
  if (
    /^#(?!character|card)/.test(location.hash) &&
    !document.querySelector(':target:not(details:not([open]) *, .ruling, tr)')
  )
    void loadOnDemand('the link', () => import('../anchors/arrive')).then((loaded) => loaded.default());
}
addEventListener('load', arrive);
addEventListener('hashchange', arrive);

// A dialog was open here before a reload, and may have left its history entry behind.
if (history.state?.entry) import('../../browser/address/dialog-history').catch(console.warn);

/** Someone who leaves sooner than this has had their answer, and needs no other page. */
const GLANCE_MS = 3000;

// Nobody asked for this, so a failure shows no error. A scroll may be a jump to a calculator, whose files come first.
const prepareToTurn = () => import('./turning').catch(console.warn);
setTimeout(prepareToTurn, history.state?.followed ? 0 : GLANCE_MS);
addEventListener('keyup', ({ key }) => key === 'Tab' && prepareToTurn());
addEventListener('scroll', () => document.querySelector('astro-island') ?? prepareToTurn());

// The development server has no worker.
if (import.meta.env.PROD) addEventListener('load', startOffline);
