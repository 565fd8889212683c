import { searchHref } from '../../browser/address/links';
import type { Question } from '../../lib/search/searcher';
import { mountPanel, type Panel } from './panel';

/** Kept with the history entry of the page beneath, whose address stays its own. */
type Left = Partial<Question> & { scroll?: number };

const remember = (search?: Left) => history.replaceState({ ...history.state, search }, '');

/** The page beneath does not scroll while the overlay is open. */
const holdPage = ({ open }: HTMLDialogElement) => document.documentElement.classList.toggle('under-search', open);

/** Closes on the click and no sooner, so that nothing beneath gets any part of the tap. */
function closeByShade(dialog: HTMLDialogElement): void {
  const isOnShade = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let pressed = false;
  // Neither a selection dragged out of the field nor the second half of a double tap on Search is meant for the shade.
  dialog.addEventListener('mousedown', (event) => (pressed = isOnShade(event) && event.detail < 2));
  dialog.addEventListener('click', (event) => pressed && isOnShade(event) && dialog.close());
}

const leadsHere = ({ pathname, search }: HTMLAnchorElement) =>
  pathname === location.pathname && (!search || search === location.search);

function mount(dialog: HTMLDialogElement, field: HTMLInputElement): Panel {
  const panel = mountPanel(dialog, field);
  closeByShade(dialog);
  dialog.addEventListener('close', () => holdPage(dialog));
  // A search field would spend the first Escape on clearing itself.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dialog.close();
  });
  field.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    remember();
    dialog.close();
    location.assign(searchHref(panel.question()));
  });
  dialog.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    remember({ ...panel.question(), scroll: dialog.scrollTop });
    if (!leadsHere(link)) return;
    // Following the link would load the page again, and drop a calculator's inputs.
    event.preventDefault();
    if (link.hash === location.hash) remember();
    dialog.close();
    if (link.hash) location.assign(link.hash);
    else scrollTo(0, 0);
  });
  // The browser brings the page back as it was, open overlay and all.
  addEventListener('pageshow', () => remember());
  return panel;
}

let mounted: Panel | undefined;

/** Answers what has been typed so far, or shows what the overlay showed when it was left. */
export async function attachOverlay(dialog: HTMLDialogElement, field: HTMLInputElement): Promise<void> {
  mounted ??= mount(dialog, field);
  holdPage(dialog);
  const { scroll, ...left } = (history.state as { search?: Left } | null)?.search ?? {};
  if (left.text) remember();
  await mounted.ask({ system: '', ...left, text: field.value });
  if (scroll) dialog.scrollTop = scroll;
}
