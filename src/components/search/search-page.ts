import { searchHref } from '../../browser/address/links';
import { parametersOf } from '../../lib/share/pasted-query';
import type { Question } from '../../lib/search/searcher';
import { hitLinks } from './keys';
import { mountPanel } from './panel';

interface Kept {
  count?: number;
  scroll?: number;
}

function keep(question: Question): void {
  try {
    history.replaceState({ count: question.count, scroll: scrollY } satisfies Kept, '', searchHref(question));
  } catch {
    // Safari limits how often the address may change. It is set again before a result opens.
  }
  document.title = document.title.replace(/^.*Search/, () => (question.text ? `${question.text} · Search` : 'Search'));
}

/** Answers the question in the address, and keeps the address up to date. */
export async function attachPage(root: HTMLElement, field: HTMLInputElement): Promise<void> {
  // Closing marks stay: they may be the query’s own, and search reads past them.
  const parameters = new Map(parametersOf(location.search));
  const { count, scroll = 0 } = (history.state ?? {}) as Kept;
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
