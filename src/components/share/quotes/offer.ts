// While some of the text is selected, offers to copy it as a quote.
import { copyText } from '../../../browser/share/clipboard';
import { button, element } from '../../../browser/ui/element';
import { loadLate } from '../../../browser/loading/on-demand';
import { loadStyles } from '../../../browser/loading/styles';
import { plainQuote, type LinkedQuote } from '../../../lib/share/quote';
import { quotableIn } from './passage';
import styles from './quotes.css?url';

/** Long enough for a drag to go on, and for a tap that clears the selection to reach its button. */
const SETTLE_MS = 300;
const CONFIRMATION_MS = 2000;
/** In pixels, from the selection and from the edge of the window. */
const GAP = 8;

const offer = element('div', { class: 'quote-offer', role: 'group', 'aria-label': 'Quote the selection' });
// The selection outlasts a press.
offer.onmousedown = (press) => press.preventDefault();

async function openDialog(quote: LinkedQuote, refused?: string): Promise<void> {
  const { openQuoteDialog } = await loadLate('sharing', () => import('./quote-dialog'));
  offer.remove();
  await openQuoteDialog(quote, refused);
}

/** Takes down the last confirmation. */
let unconfirm = (): void => {};

function copier(label: string, quote: LinkedQuote): HTMLElement {
  const text = plainQuote(quote);
  const control = button(label, async () => {
    if (!(await copyText(text))) return openDialog(quote, text);
    unconfirm();
    // The button keeps its width, so that a second tap finds the same one.
    control.style.minWidth = `${control.offsetWidth}px`;
    control.textContent = 'Copied ✓';
    const timer = setTimeout(() => unconfirm(), CONFIRMATION_MS);
    unconfirm = () => {
      clearTimeout(timer);
      control.textContent = label;
    };
  });
  control.setAttribute('aria-live', 'polite');
  return control;
}

/** For a mouse. On a touch screen the styles keep it above the bar, clear of the phone's own menu and handles. */
function placeUnder(range: Range): void {
  const { left, bottom } = range.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (wanted: number, most: number) => Math.max(GAP, Math.min(wanted, most - GAP));
  offer.style.setProperty('--left', `${scrollX + within(left, clientWidth - offer.offsetWidth)}px`);
  offer.style.setProperty('--top', `${scrollY + within(bottom + GAP, clientHeight - offer.offsetHeight)}px`);
}

function update(): void {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || document.querySelector('dialog[open]')) return offer.remove();
  // Firefox selects across a button or table cells as several ranges.
  const range = selection.getRangeAt(0).cloneRange();
  const { endContainer, endOffset } = selection.getRangeAt(selection.rangeCount - 1);
  range.setEnd(endContainer, endOffset);

  const { passage, ruling } = quotableIn(range);
  const quote = passage ?? ruling;
  if (!quote) return offer.remove();
  offer.replaceChildren(
    passage ? copier('Copy quote', passage) : '',
    ruling ? copier('Whole ruling', ruling) : '',
    button('More…', () => openDialog(quote)),
  );
  document.body.append(offer);
  placeUnder(range);
}

let settling: ReturnType<typeof setTimeout> | undefined;

function awaitSelection(): void {
  clearTimeout(settling);
  settling = setTimeout(update, SETTLE_MS);
}

export default async function offerQuotes(): Promise<void> {
  await loadStyles(styles);
  document.addEventListener('selectionchange', awaitSelection);
  // Another tab may flip a ruling, and with it the words.
  addEventListener('storage', awaitSelection);
  awaitSelection();
}
