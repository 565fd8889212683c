import { OWN_RULING } from '../../lib/share/quote';
import { readText } from './quotes/sentences';
import { pagePins } from '../screen/pinning/page-pins';
import { PinButtons } from '../screen/pinning/PinButtons';
import { openShareDialog } from './ShareDialog';
import { loadOnDemand } from '../../browser/loading/on-demand';

/** Returns the visible short answer. A flipped answer gets a note, because the link shows others the default. */
function shortAnswer(heading: HTMLElement | null): string {
  const shown = [...(heading?.querySelectorAll<HTMLElement>('.summary') ?? [])].find(
    ({ offsetHeight }) => offsetHeight,
  );
  const words = readText(shown);
  return shown?.dataset.flipped ? `${words} ${OWN_RULING}` : words;
}

const factsOf = (heading: HTMLElement | null) =>
  [...(heading?.querySelectorAll('.facts > div') ?? [])].map((fact) => [...fact.children].map(readText).join(': '));

/** Shares the short answer of the page whose heading holds this button, and offers to pin what is on it. */
export default async function sharePage(button: HTMLElement): Promise<void> {
  const text = (selector: string) => button.parentElement?.querySelector(selector)?.textContent?.trim() ?? '';
  const offers = await pagePins(button.dataset.share ?? '');
  const quote = {
    title: `${text('h1')} (${text('.trail a')})`,
    // A getter, because another tab may flip a switch while the dialog is open.
    get lines() {
      return [shortAnswer(button.parentElement), ...factsOf(button.parentElement)];
    },
    url: location.origin + location.pathname,
  };
  const writeHouseRule = async () => {
    const [{ keepHouseRule }] = await loadOnDemand('the form', () =>
      Promise.all([import('../cards/keeping'), import('../rule/ruling-cards')]),
    );
    await keepHouseRule(button.dataset.share?.slice('rule:'.length) ?? '', text('h1'));
  };
  await openShareDialog({ quote }, (close) => (
    <>
      <p class="hint">To quote any sentence, step or row, select it on the page.</p>
      <PinButtons offers={offers} />
      <button class="button quiet" onClick={() => (close(), writeHouseRule())}>
        Write a house rule…
      </button>
    </>
  ));
}
