import { useEffect, useState } from 'preact/hooks';
import type { Pin } from '../../browser/store/format';
import { keyOf } from '../../browser/store/layout';
import type { Calculator } from '../../lib/calculator/calculator';
import { loadCalculator } from '../calculators/registry';
import { lift } from './lift';
import type { Catalogue } from './pinnable';

export type Content = { calculator: Calculator } | { lifted: HTMLElement } | { failure: string };

async function loadContent(pin: Pin, { pinnables }: Catalogue): Promise<Content> {
  const page = pinnables[keyOf(pin)]?.page;
  if (!page) return { failure: `This edition of the site has no such ${pin.kind}.` };
  try {
    return pin.kind === 'calculator'
      ? { calculator: await loadCalculator(pin.ref) }
      : { lifted: await lift(pin, page) };
  } catch {
    return { failure: 'This could not be fetched. Check the connection, then reload the page.' };
  }
}

// An imported file may use a pin's id for something else.
const identify = (pin: Pin) => `${pin.id} ${keyOf(pin)}`;

/** Fetches what is pinned, and nothing else. Pins that arrive together appear together, so that none pushes another. */
export function useContents(pins: readonly Pin[], catalogue: Catalogue): (pin: Pin) => Content | undefined {
  const [contents, setContents] = useState(new Map<string, Content>());
  const missing = pins.filter((pin) => !contents.has(identify(pin)));
  useEffect(() => {
    if (missing.length === 0) return;
    const loading = missing.map(async (pin) => [identify(pin), await loadContent(pin, catalogue)] as const);
    void Promise.all(loading).then((loaded) => setContents((known) => new Map([...loaded, ...known])));
  }, [missing.map(identify).join()]);
  return (pin) => contents.get(identify(pin));
}
