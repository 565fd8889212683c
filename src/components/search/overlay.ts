import { rewriteEntry } from '../../browser/address/history';
import { closeOnBack, navigate } from '../../browser/address/dialog-history';
import { href, searchQuery } from '../../browser/address/links';
import { isPlainClick } from '../../browser/ui/plain-click';
import type { SearchRequest } from '../../lib/search/searcher';
import { closeOnBackdropOrLink } from '../dialog/dismissing';
import { mountPanel, type Panel } from './panel';

/** The state stored in the overlay's history entry, so that Back from a result restores the same results. */
export interface OverlayState {
  search?: Partial<SearchRequest> & { scroll?: number };
}

const lockPageScroll = ({ open }: HTMLDialogElement) => document.documentElement.classList.toggle('under-search', open);

const linksToThisPage = ({ pathname, search }: HTMLAnchorElement) =>
  pathname === location.pathname && (!search || search === location.search);

function mount(dialog: HTMLDialogElement, field: HTMLInputElement): Panel {
  const panel = mountPanel(dialog, field);
  closeOnBackdropOrLink(dialog);
  dialog.addEventListener('close', () => lockPageScroll(dialog));
  // In a search field, the first Escape would only clear the text.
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
    // Unlike other dialogs, the overlay keeps its history entry, so that Back from a result reopens it.
    event.stopPropagation();
    const isHere = linksToThisPage(link);
    if (!isHere || link.hash) {
      rewriteEntry({ state: { search: { ...panel.question(), scroll: dialog.scrollTop } } satisfies OverlayState });
    }
    if (!isHere) return;
    // Following the link would load the page again, and drop a calculator's inputs.
    event.preventDefault();
    if (link.hash && link.hash !== location.hash) return location.assign(link.hash);
    if (link.hash) return void navigate(link.hash);
    dialog.close();
    scrollTo(0, 0);
  });
  return panel;
}

let mounted: Panel | undefined;

/** Searches for the field's text, and restores the filter, count and scroll position saved in the history entry. */
export async function attachOverlay(dialog: HTMLDialogElement, field: HTMLInputElement): Promise<void> {
  mounted ??= mount(dialog, field);
  closeOnBack(dialog);
  lockPageScroll(dialog);
  const { scroll, ...saved } = (history.state as OverlayState | null)?.search ?? {};
  await mounted.ask({ system: '', ...saved, text: field.value });
  if (scroll) dialog.scrollTop = scroll;
}
