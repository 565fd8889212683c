import { rewriteEntry } from '../../browser/address/history';
import { navigate } from '../../browser/address/navigation';
import { href, searchQuery } from '../../browser/address/links';
import { isPlainClick } from '../../browser/ui/plain-click';
import type { Question } from '../../lib/search/searcher';
import { closeOnBackdropOrLink } from '../dialog/dismissing';
import { mountPanel, type Panel } from './panel';

/** What the overlay's history entry keeps, so that Back from a result shows the same results again. */
export interface OverlayState {
  search?: Partial<Question> & { scroll?: number };
}

/** The page beneath does not scroll while the overlay is open. */
const holdPage = ({ open }: HTMLDialogElement) => document.documentElement.classList.toggle('under-search', open);

const leadsHere = ({ pathname, search }: HTMLAnchorElement) =>
  pathname === location.pathname && (!search || search === location.search);

function mount(dialog: HTMLDialogElement, field: HTMLInputElement): Panel {
  const panel = mountPanel(dialog, field);
  closeOnBackdropOrLink(dialog);
  dialog.addEventListener('close', () => holdPage(dialog));
  // A search field would spend the first Escape on clearing itself.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dialog.close();
  });
  field.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    void navigate(href('/search/') + searchQuery(panel.question()));
  });
  dialog.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || !isPlainClick(event)) return;
    if (!leadsHere(link)) {
      // Unlike other dialogs, the overlay stays open and keeps its history entry.
      event.stopPropagation();
      return rewriteEntry({
        state: { search: { ...panel.question(), scroll: dialog.scrollTop } } satisfies OverlayState,
      });
    }
    // Following the link would load the page again, and drop a calculator's inputs.
    event.preventDefault();
    if (link.hash) return void navigate(link.hash);
    dialog.close();
    scrollTo(0, 0);
  });
  return panel;
}

let mounted: Panel | undefined;

/** Answers what has been typed so far, or shows what the overlay showed when it was left. */
export async function attachOverlay(dialog: HTMLDialogElement, field: HTMLInputElement): Promise<void> {
  mounted ??= mount(dialog, field);
  holdPage(dialog);
  const { scroll, ...left } = (history.state as OverlayState | null)?.search ?? {};
  await mounted.ask({ system: '', ...left, text: field.value });
  if (scroll) dialog.scrollTop = scroll;
}
