import { searchHref } from '../../addresses';
import type { Question } from '../../search/searcher';
import { mountPanel, type Panel } from './panel';

/** Kept with the history entry of the page beneath, whose address stays its own. */
interface Left {
  question: Question;
  scroll: number;
}

const remember = (search?: Left) => history.replaceState({ ...history.state, search }, '');

function mount(dialog: HTMLDialogElement, field: HTMLInputElement): Panel {
  const panel = mountPanel(dialog, field);
  dialog.addEventListener('mousedown', (event) => event.target === dialog && dialog.close());
  // A search field would spend the first Escape on clearing itself.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dialog.close();
  });
  field.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.close();
    location.assign(searchHref(panel.question()));
  });
  dialog.addEventListener('click', ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = (target as Element).closest('a');
    if (!link || ctrlKey || metaKey || shiftKey) return;
    remember({ question: panel.question(), scroll: dialog.scrollTop });
    // A result on this very page loads nothing that would take the overlay away.
    if (link.pathname === location.pathname) dialog.close();
  });
  // The browser brings the page back as it was, open overlay and all.
  addEventListener('pageshow', () => remember());
  return panel;
}

let mounted: Panel | undefined;

/** Brings the open overlay to life, with what has been typed so far or what it showed when it was left. */
export async function attach(dialog: HTMLDialogElement): Promise<void> {
  const field = dialog.querySelector('input');
  if (!field) return;
  mounted ??= mount(dialog, field);
  const left = (history.state as { search?: Left } | null)?.search;
  if (!left) return mounted.ask({ text: field.value, system: '' });
  remember();
  await mounted.ask(left.question);
  dialog.scrollTop = left.scroll;
}
