import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { playing } from '../../browser/play/playing';
import { loadFallbacks } from '../page/fallbacks';
import { AddressHost, type HostProps } from './AddressHost';
import { loadCalculator } from '../../browser/systems/calculators';
import { withControls } from './inputs/on-demand';
import { recallSaved } from './use-saved-inputs';
import { readCopied } from '../../browser/store/copied-records';
import { lastInputsKey } from '../../browser/store/presence';
import { rewriteEntry } from '../../browser/address/history';

/** How long to wait for saved data before rendering without it. Waiting avoids a visible second render. */
const LONGEST_WAIT_MS = { saved: 2000, character: 8000 };

const withTimeout = <T,>(ms: number, loading: Promise<T>) =>
  Promise.race([loading, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);

async function loadHostIfPlaying(system: string) {
  if (!system || (await playing(system)) === undefined) return undefined;
  return (await loadOnDemand('your character', () => import('../sheet/actions/PlayHost'))).loadPlayHost(system);
}

interface Props extends Pick<HostProps, 'name' | 'opensOn'> {
  system: string;
  /** The static calculator rendered at build time. */
  children?: ComponentChildren;
}

/** Calls `show` with the calculator, and again if the character loads after the timeout. */
async function load({ name, system, opensOn }: Props, show: (live: ComponentChildren) => void): Promise<void> {
  const [recalling, loadingHost, remembering] = [
    recallSaved(),
    loadHostIfPlaying(system),
    readCopied(lastInputsKey(name)),
  ];
  const calculator = await loadOnDemand('the calculator', async () =>
    withControls(await loadCalculator(name), location.search),
  );
  const [saved, remembered, Host] = await Promise.all([
    withTimeout(LONGEST_WAIT_MS.saved, recalling),
    withTimeout(LONGEST_WAIT_MS.saved, remembering),
    withTimeout(LONGEST_WAIT_MS.character, loadingHost),
  ]);
  const [page, query] = [{ name, opensOn, calculator, saved, recalling, remembered }, location.search];
  show(Host ? <Host {...page} /> : <AddressHost {...page} />);

  let isUsed = false;
  for (const use of ['input', 'click']) addEventListener(use, () => (isUsed = true), { once: true });
  const LateHost = !Host && (await loadingHost);
  if (!LateHost) return;
  // Restores the original query unless the reader has interacted, in which case their values are read as a link.
  if (!isUsed) rewriteEntry({ query });
  show(<LateHost {...page} />);
}

/** The island on a rule or tool page. It shows the static calculator until the interactive one has loaded. */
export default function LiveCalculator(props: Props) {
  const [shown, show] = useState(props.children);
  useLayoutEffect(() => {
    void load(props, (live) => {
      // This comes first, so that the rest of the page appears even if an old browser fails to render the calculator.
      document.documentElement.classList.add('arrived');
      show(live);
      loadFallbacks();
    });
  }, []);
  return <>{shown}</>;
}
