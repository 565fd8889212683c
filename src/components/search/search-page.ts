import { searchQuery } from '../../browser/address/links';
import { parametersOf } from '../../lib/share/pasted-query';
import type { SearchRequest } from '../../lib/search/searcher';
import { hitLinks } from './keys';
import { mountPanel } from './panel';
import { rewriteEntry } from '../../browser/address/history';

interface SearchPageState {
  count?: number;
  scroll?: number;
}

function saveToHistory(question: SearchRequest): void {
  const state: SearchPageState = { count: question.count, scroll: scrollY };
  rewriteEntry({ query: searchQuery(question), hash: '', state });
  document.title = document.title.replace(/^.*Search/, () => (question.text ? `${question.text} · Search` : 'Search'));
}

/** Runs the search given in the URL, and keeps the URL up to date. */
export async function attachPage(root: HTMLElement, field: HTMLInputElement): Promise<void> {
  // Trailing punctuation is kept, because it may be part of the query and search ignores it.
  const parameters = new Map(parametersOf(location.search));
  const { count, scroll = 0 } = (history.state ?? {}) as SearchPageState;
  const panel = mountPanel(root, field, saveToHistory);

  root.addEventListener('click', () => saveToHistory(panel.question()));
  field.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    // Moving the focus also closes a phone's keyboard.
    void panel.ask({ text: field.value }).then(() => hitLinks(root)[0]?.focus());
  });

  // Text typed before this script loaded takes priority over the URL.
  const text = field.value || (parameters.get('q') ?? '');
  if (!text) field.focus();
  await panel.ask({ text, system: parameters.get('system') ?? '', ...(count && { count }) });
  if (scroll) scrollTo(0, scroll);
  // Enter in the overlay navigates here, so keyboard navigation continues from the first result.
  else if (document.activeElement === document.body) (hitLinks(root)[0] ?? field).focus({ preventScroll: true });
}
