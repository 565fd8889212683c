import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/late';
import { CHARACTERS_CHANNEL, hasCharacters } from '../../browser/play/presence';
import { LONGEST_WAIT_MS } from './use-contents';

/**
 * The characters' part of the screen. Its code is fetched only once this device has a character. While it
 * `isAwaited`, the pins hold back, so that its arrival moves nothing.
 */
export function useParty() {
  const [party, setParty] = useState<VNode>();
  const [isAwaited, setAwaited] = useState(hasCharacters);
  useLayoutEffect(() => {
    const changes = new BroadcastChannel(CHARACTERS_CHANNEL);
    let isAsked = false;
    const load = async () => {
      if (isAsked) return;
      isAsked = true;
      changes.close();
      const { loadParty } = await loadLate('the characters', () => import('./party/Party'));
      setParty(await loadParty());
      setAwaited(false);
    };
    changes.onmessage = load;
    // A page that slept, or that Back has restored, may have missed a message.
    const look = () => hasCharacters() && load();
    document.addEventListener('visibilitychange', look);
    void look();
    const timer = setTimeout(() => setAwaited(false), LONGEST_WAIT_MS);
    return () => {
      changes.close();
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return { party, isAwaited };
}
