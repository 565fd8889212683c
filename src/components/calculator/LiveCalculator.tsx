import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/loading/on-demand';
import { playing } from '../../browser/play/playing';
import { loadFallbacks } from '../page/fallbacks';
import { AddressHost, type HostProps } from './AddressHost';
import { loadCalculator } from '../../browser/systems/calculators';
import { withControls } from './inputs/on-demand';
import { recallSaved } from './use-saved-inputs';
import { readCopied } from '../../browser/store/copied-records';
import { lastInputsKey } from '../../browser/store/presence';
import { rewriteEntry } from '../../browser/address/history';

/** A calculator waits for what is saved, so as to appear once, but no longer than this. */
const LONGEST_WAIT_MS = { saved: 2000, character: 8000 };

const within = <T,>(ms: number, loading: Promise<T>) =>
  Promise.race([loading, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);

async function loadPlayHost(system: string) {
  if (!system || (await playing(system)) === undefined) return undefined;
  return (await loadLate('your character', () => import('../sheet/actions/PlayHost'))).hostFor(system);
}

interface Props extends Pick<HostProps, 'name' | 'opensOn'> {
  system: string;
  /** The still picture that the build draws. */
  children?: ComponentChildren;
}

/** Calls `show` with the calculator, and again if the character comes after it has stopped waiting. */
async function load({ name, system, opensOn }: Props, show: (live: ComponentChildren) => void): Promise<void> {
  const [recalling, played, remembering] = [recallSaved(), loadPlayHost(system), readCopied(lastInputsKey(name))];
  const calculator = await loadLate('the calculator', () => loadCalculator(name).then(withControls));
  const [saved, remembered, Host] = await Promise.all([
    within(LONGEST_WAIT_MS.saved, recalling),
    within(LONGEST_WAIT_MS.saved, remembering),
    within(LONGEST_WAIT_MS.character, played),
  ]);
  const [page, query] = [{ name, opensOn, calculator, saved, recalling, remembered }, location.search];
  show(Host ? <Host {...page} /> : <AddressHost {...page} />);

  let isUsed = false;
  for (const use of ['input', 'click']) addEventListener(use, () => (isUsed = true), { once: true });
  const Late = !Host && (await played);
  if (!Late) return;
  // What has been typed meanwhile stays, as a link would, with the character a choice above it.
  if (!isUsed) rewriteEntry({ query });
  show(<Late {...page} />);
}

/** The island of a rule's or a tool's page: a still picture, until the calculator has arrived. */
export default function LiveCalculator(props: Props) {
  const [shown, show] = useState(props.children);
  useLayoutEffect(() => {
    void load(props, (live) => {
      // First, so that the rest of the page shows even in a browser too old to draw the calculator.
      document.documentElement.classList.add('arrived');
      show(live);
      loadFallbacks();
    });
  }, []);
  return <>{shown}</>;
}
