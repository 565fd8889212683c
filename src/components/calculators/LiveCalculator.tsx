import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/late';
import { playing } from '../../browser/play/playing';
import { loadFallbacks } from '../frame/fallbacks';
import { AddressHost, type HostProps } from './AddressHost';
import { loadCalculator } from './registry';
import { recallSaved } from './use-saved-inputs';

/** A calculator waits for what is saved, so as to appear once, but no longer than this. */
const LONGEST_WAIT_MS = { saved: 2000, character: 8000 };

const within = <T,>(ms: number, loading: Promise<T>) =>
  Promise.race([loading, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);

async function loadPlayHost(system: string) {
  if (playing(system) === null) return undefined;
  return (await loadLate('your character', () => import('../play/acting/PlayHost'))).hostFor(system);
}

interface Props extends Pick<HostProps, 'name' | 'opensOn'> {
  system: string;
  /** The still picture that the build draws. */
  children?: ComponentChildren;
}

async function load({ name, system, opensOn }: Props) {
  const [recalling, played] = [recallSaved(), loadPlayHost(system)];
  const calculator = await loadLate('the calculator', () => loadCalculator(name));
  const [saved, Host = AddressHost] = await Promise.all([
    within(LONGEST_WAIT_MS.saved, recalling),
    within(LONGEST_WAIT_MS.character, played),
  ]);
  return <Host {...{ name, opensOn, calculator, saved, recalling }} />;
}

/** The island of a rule's or a tool's page: a still picture, until the calculator has arrived. */
export default function LiveCalculator(props: Props) {
  const [shown, show] = useState(props.children);
  useLayoutEffect(() => {
    void load(props).then((live) => {
      // First, so that the rest of the page shows even in a browser too old to draw the calculator.
      document.documentElement.classList.add('arrived');
      show(live);
      loadFallbacks();
    });
  }, []);
  return <>{shown}</>;
}
