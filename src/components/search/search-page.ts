import { searchQuery } from '../../browser/address/links';
import { parametersOf } from '../../lib/share/pasted-query';
import type { Question } from '../../lib/search/searcher';
import { hitLinks } from './keys';
import { mountPanel } from './panel';
import { rewriteEntry } from '../../browser/address/history';

interface SearchPageState {
  count?: number;
  scroll?: number;
}

function keep(question: Question): void {
  const state: SearchPageState = { count: question.count, scroll: scrollY };
  rewriteEntry({ query: searchQuery(question), hash: '', state });
  document.title = document.title.replace(/^.*Search/, () => (question.text ? `${question.text} · Search` : 'Search'));
}

/** Answers the question in the address, and keeps the address up to date. */
export async function attachPage(root: HTMLElement, field: HTMLInputElement): Promise<void> {
  // Closing marks stay: they may be the query’s own, and search reads past them.
  const parameters = new Map(parametersOf(location.search));
  const { count, scroll = 0 } = (history.state ?? {}) as SearchPageState;
  const panel = mountPanel(root, field, keep);

  root.addEventListener('click', () => keep(panel.question()));
  field.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    // Leaving the field also puts a phone's keyboard away.
    void panel.ask({ text: field.value }).then(() => hitLinks(root)[0]?.focus());
  });

  // What was typed before this script came counts for more than the address.
  const text = field.value || (parameters.get('q') ?? '');
  if (!text) field.focus();
  await panel.ask({ text, system: parameters.get('system') ?? '', ...(count && { count }) });
  if (scroll) scrollTo(0, scroll);
  // Enter in the overlay leads here, and the keyboard carries on from the results.
  else if (document.activeElement === document.body) (hitLinks(root)[0] ?? field).focus({ preventScroll: true });
}
