// The part of search that is in every page's script. Phones show the keyboard only if the tap itself focuses the field.
import { CATALOGUE, indexFile } from '../../browser/search/index-files';
import { scoresFile } from '../../lib/search/scores-file';
import styles from './search.css?url';
import { loadOnDemand, retry } from '../../browser/loading/on-demand';
import { loadStyles } from '../../browser/loading/styles';
import { addDialogEntry, rewriteEntry } from '../../browser/address/history';
import { isPlainClick } from '../../browser/ui/plain-click';
import type { OverlayState } from './overlay';

/** A failure is reported later, when a search needs the file. */
const prefetch = (name: string) => void indexFile(name).catch(console.warn);

function preloadSearch() {
  prefetch(CATALOGUE);
  return import('./attach');
}

async function start(root: HTMLElement, stylesLoaded?: unknown): Promise<void> {
  // Prefetches the scores for text that is typed while the search code is loading.
  root.oninput = ({ target }) => prefetch(scoresFile((target as HTMLInputElement).value.toLowerCase()));
  const [{ attach }] = await Promise.all([loadOnDemand('search', preloadSearch), stylesLoaded]);
  root.oninput = null;
  await attach(root);
}

function open(text?: string): void {
  document.body.append(document.querySelector<HTMLTemplateElement>('#search-overlay')?.content ?? '');
  const search = document.querySelector('.search');
  const field = search?.querySelector('input');
  if (!field) return;
  if (text) field.value = text;
  if (search instanceof HTMLDialogElement && !search.open) {
    retry();
    // The files load while the overlay opens. If they fail, the form still submits to the search page.
    void start(search, loadStyles(styles));
    search.showModal();
    addDialogEntry();
    search.onclose = () => savedText() && saveText();
  }
  field.focus();
  if (!text) field.select();
}

const savedText = (state: OverlayState | null = history.state) => state?.search?.text;
const saveText = (text?: string) => rewriteEntry({ state: { search: text && { text } } });

const openerOf = ({ target }: Event) => (target as Element).closest?.<HTMLInputElement>('[data-search]');

function openFrom(event: Event): void {
  const opener = openerOf(event);
  if (!opener || !isPlainClick(event as KeyboardEvent) || (event as KeyboardEvent).isComposing) return;
  event.preventDefault();
  open(opener.value);
  opener.value &&= '';
}

/** Reopens the overlay after Back from a result, or after the reload that a load failure offers. */
function reopen({ state }: Partial<PopStateEvent>): void {
  const text = savedText(state);
  if (text) open(text);
  // Back must close the overlay even before its code has loaded.
  else if (state) document.querySelector<HTMLDialogElement>('dialog.search')?.close();
}

addEventListener('click', openFrom);
addEventListener('input', openFrom);
addEventListener(
  'click',
  ({ target }) => {
    const field = document.querySelector<HTMLInputElement>('.search:is(div, [open]) input');
    if (field && (target as Element).closest('.toast')) saveText(field.value);
  },
  true,
);
for (const intent of ['pointerover', 'focusin']) {
  addEventListener(intent, (event) => openerOf(event) && preloadSearch().catch(console.warn));
}
document.addEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches('input, textarea, select');
  if (event.ctrlKey || event.metaKey ? event.key !== 'k' : event.key !== '/' || isTyping) return;
  event.preventDefault();
  open();
});
// An island that imports this script can run it before the overlay has been parsed.
for (const arrival of ['DOMContentLoaded', 'popstate']) addEventListener(arrival, reopen);

const searchPage = document.querySelector<HTMLElement>('main .search');
if (searchPage) void start(searchPage);
