import { useEffect, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import type { Pin } from '../../lib/game-table/table';
import { keyOf } from '../../lib/game-table/layout';
import type { Calculator } from '../../lib/calculator/calculator';
import { loadCalculator } from '../../browser/systems/calculators';
import { withControls } from '../calculator/inputs/on-demand';
import { extractFromPage } from './extract-from-page';
import type { Catalogue } from './pinnable';

export type Content = { calculator: Calculator } | { extract: HTMLElement } | { failure: string };

async function loadContent(pin: Pin, { pinnables }: Catalogue): Promise<Content> {
  const { page, title = 'a pin' } = pinnables[keyOf(pin)] ?? {};
  if (!page) return { failure: `This edition of the site has no such ${pin.kind}.` };
  return loadOnDemand(title, async (): Promise<Content> => {
    if (pin.kind === 'calculator') return { calculator: await loadCalculator(pin.ref).then(withControls) };
    return { extract: await extractFromPage(pin, page) };
  });
}

/** After this long, loaded pins are shown without waiting for those that have failed or stalled. */
export const LONGEST_WAIT_MS = 2000;

const NOT_YET: Content = { failure: 'This has not loaded yet.' };

// The id alone is not enough, because an imported file may reuse it for a different pin.
const cacheKey = (pin: Pin) => `${pin.id} ${keyOf(pin)}`;

/** Loads the content of each pin. Pins requested together are shown together, to avoid layout shift. */
export function useContents(pins: readonly Pin[], catalogue: Catalogue): (pin: Pin) => Content | undefined {
  const [contents, setContents] = useState(new Map<string, Content>());
  const missing = pins.filter((pin) => !contents.has(cacheKey(pin)));
  useEffect(() => {
    if (missing.length === 0) return;
    const fetched = new Map<string, Content>();
    const placeholders = missing.map((pin) => [cacheKey(pin), NOT_YET] as const);
    const show = () => setContents((known) => new Map([...placeholders, ...known, ...fetched]));
    let hasTimedOut = false;
    const timer = setTimeout(() => ((hasTimedOut = true), show()), LONGEST_WAIT_MS);
    const loading = missing.map(async (pin) => {
      fetched.set(cacheKey(pin), await loadContent(pin, catalogue));
      if (hasTimedOut) show();
    });
    void Promise.all(loading).then(() => (clearTimeout(timer), show()));
  }, [missing.map(cacheKey).join()]);
  return (pin) => contents.get(cacheKey(pin));
}
