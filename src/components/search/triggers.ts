// The part of search that every page carries. A phone opens its keyboard only for a field focused during the tap itself.
import { FIRST_FILES, preload } from '../../browser/search/preload';
import styles from './search.css?url';
import { loadStyles } from '../../browser/styles';

function warm() {
  const loading = Promise.all([import('./overlay'), loadStyles(styles)]);
  preload(FIRST_FILES);
  return loading;
}

function open(text?: string): void {
  document.body.append(document.querySelector<HTMLTemplateElement>('#search-overlay')?.content ?? '');
  const search = document.querySelector('.search');
  const field = search?.querySelector('input');
  if (!field) return;
  if (text) field.value = text;
  if (search instanceof HTMLDialogElement) {
    search.showModal();
    // Without the script, the form still leads to the search page.
    warm().then(([overlay]) => overlay.attach(search), console.warn);
  }
  field.focus();
  if (!text) field.select();
}

const openerOf = ({ target }: Event) => (target as Element).closest?.<HTMLInputElement>('[data-search]');

function openFrom(event: Event): void {
  const opener = openerOf(event);
  const { ctrlKey, metaKey, shiftKey, isComposing } = event as KeyboardEvent;
  if (!opener || ctrlKey || metaKey || shiftKey || isComposing) return;
  event.preventDefault();
  open(opener.value);
  opener.value &&= '';
}

/** Back to a page that was left from the overlay opens it again. */
const reopen = () => (history.state as { search?: unknown } | null)?.search && open();

addEventListener('click', openFrom);
addEventListener('input', openFrom);
for (const intent of ['pointerover', 'focusin']) {
  addEventListener(intent, (event) => openerOf(event) && warm().catch(console.warn));
}
document.addEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches('input, textarea, select');
  if (event.ctrlKey || event.metaKey ? event.key !== 'k' : event.key !== '/' || isTyping) return;
  event.preventDefault();
  open();
});
addEventListener('popstate', reopen);
reopen();
