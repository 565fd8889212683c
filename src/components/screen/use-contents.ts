import { useEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/loading/on-demand';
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
  return loadLate(title, async (): Promise<Content> => {
    if (pin.kind === 'calculator') return { calculator: await loadCalculator(pin.ref).then(withControls) };
    return { extract: await extractFromPage(pin, page) };
  });
}

/** Pins wait for each other no longer than this, so that one which fails or hangs holds up no other. */
export const LONGEST_WAIT_MS = 2000;

const NOT_YET: Content = { failure: 'This has not loaded yet.' };

// An imported file may use a pin's id for something else.
const identify = (pin: Pin) => `${pin.id} ${keyOf(pin)}`;

/** Fetches what is pinned, and nothing else. Pins that arrive together appear together, so that none pushes another. */
export function useContents(pins: readonly Pin[], catalogue: Catalogue): (pin: Pin) => Content | undefined {
  const [contents, setContents] = useState(new Map<string, Content>());
  const missing = pins.filter((pin) => !contents.has(identify(pin)));
  useEffect(() => {
    if (missing.length === 0) return;
    const arrived = new Map<string, Content>();
    const awaited = missing.map((pin) => [identify(pin), NOT_YET] as const);
    const show = () => setContents((known) => new Map([...awaited, ...known, ...arrived]));
    let isLate = false;
    const timer = setTimeout(() => ((isLate = true), show()), LONGEST_WAIT_MS);
    const loading = missing.map(async (pin) => {
      arrived.set(identify(pin), await loadContent(pin, catalogue));
      if (isLate) show();
    });
    void Promise.all(loading).then(() => (clearTimeout(timer), show()));
  }, [missing.map(identify).join()]);
  return (pin) => contents.get(identify(pin));
}
