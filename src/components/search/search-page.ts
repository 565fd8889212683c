import { searchHref } from '../../addresses';
import type { Question } from '../../search/searcher';
import { hitLinks } from './keys';
import { mountPanel } from './panel';

interface Kept {
  count?: number;
  scroll?: number;
}

const root = document.querySelector<HTMLElement>('.search');
const field = root?.querySelector('input');

function keep(question: Question): void {
  try {
    history.replaceState({ count: question.count, scroll: scrollY } satisfies Kept, '', searchHref(question));
  } catch {
    // Safari limits how often the address may change. It is set again before a result opens.
  }
  document.title = document.title.replace(/^.*Search/, () => (question.text ? `${question.text} · Search` : 'Search'));
}

if (root && field) {
  const parameters = new URLSearchParams(location.search);
  const { count, scroll = 0 } = (history.state ?? {}) as Kept;
  const panel = mountPanel(root, field, keep);
  // What was typed before this script came counts for more than the address.
  const text = field.value || (parameters.get('q') ?? '');
  if (!text) field.focus();
  void panel
    .ask({ text, system: parameters.get('system') ?? '', ...(count && { count }) })
    .then(() => scrollTo(0, scroll));

  root.addEventListener('click', () => keep(panel.question()));
  field.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    // Leaving the field also puts a phone's keyboard away.
    void panel.ask({ text: field.value }).then(() => hitLinks(root)[0]?.focus());
  });
}
