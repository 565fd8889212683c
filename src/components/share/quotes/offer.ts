// Shows buttons that copy the selected text as a quote.
import { copyText } from '../../../browser/share/clipboard';
import { button, element } from '../../../browser/ui/element';
import { loadOnDemand } from '../../../browser/loading/on-demand';
import { loadStyles } from '../../../browser/loading/styles';
import { plainQuote, type LinkedQuote } from '../../../lib/share/quote';
import { quotableIn } from './passage';
import styles from './quotes.css?url';

/** Debounce delay. It lets a drag continue, and lets a tap that clears the selection still reach its button. */
const SETTLE_MS = 300;
const CONFIRMATION_MS = 2000;
/** In pixels, from the selection and from the edge of the window. */
const GAP = 8;

const offer = element('div', { class: 'quote-offer', role: 'group', 'aria-label': 'Quote the selection' });
// Keep the selection when a button is pressed.
offer.onmousedown = (press) => press.preventDefault();

async function openDialog(quote: LinkedQuote, refused?: string): Promise<void> {
  const { openQuoteDialog } = await loadOnDemand('sharing', () => import('./quote-dialog'));
  offer.remove();
  await openQuoteDialog(quote, refused);
}

/** Restores the label of the button that last showed "Copied". */
let clearConfirmation = (): void => {};

function copyButton(label: string, quote: LinkedQuote): HTMLElement {
  const text = plainQuote(quote);
  const control = button(label, async () => {
    if (!(await copyText(text))) return openDialog(quote, text);
    clearConfirmation();
    // Fix the width, so that the buttons do not shift under a second tap.
    control.style.minWidth = `${control.offsetWidth}px`;
    control.textContent = 'Copied ✓';
    const timer = setTimeout(() => clearConfirmation(), CONFIRMATION_MS);
    clearConfirmation = () => {
      clearTimeout(timer);
      control.textContent = label;
    };
  });
  control.setAttribute('aria-live', 'polite');
  return control;
}

/** Positions the buttons for a mouse. On a touch screen, CSS fixes them above the bar, clear of the native menu. */
function placeUnder(range: Range): void {
  const { left, bottom } = range.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const clamp = (wanted: number, most: number) => Math.max(GAP, Math.min(wanted, most - GAP));
  offer.style.setProperty('--left', `${scrollX + clamp(left, clientWidth - offer.offsetWidth)}px`);
  offer.style.setProperty('--top', `${scrollY + clamp(bottom + GAP, clientHeight - offer.offsetHeight)}px`);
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
    passage ? copyButton('Copy quote', passage) : '',
    ruling ? copyButton('Whole ruling', ruling) : '',
    button('More…', () => openDialog(quote)),
  );
  document.body.append(offer);
  placeUnder(range);
}

let updateTimer: ReturnType<typeof setTimeout> | undefined;

function scheduleUpdate(): void {
  clearTimeout(updateTimer);
  updateTimer = setTimeout(update, SETTLE_MS);
}

export default async function offerQuotes(): Promise<void> {
  await loadStyles(styles);
  document.addEventListener('selectionchange', scheduleUpdate);
  // Another tab may change a ruling, which changes the selected text.
  addEventListener('storage', scheduleUpdate);
  scheduleUpdate();
}
