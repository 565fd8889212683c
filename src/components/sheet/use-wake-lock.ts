import { useEffect, useState } from 'preact/hooks';
import { showToast } from '../../browser/ui/toast';

/** Returns a toggle that keeps the screen awake, or undefined if the browser has no Wake Lock API. */
export function useWakeLock(): { isOn: boolean; toggle(): void } | undefined {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!isOn) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const refused = () => (setOn(false), void showToast('This device will not keep its screen awake just now.'));
    // The browser releases the lock whenever the page is hidden.
    const hold = () => document.hidden || (held = navigator.wakeLock.request('screen').catch(refused));
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, [isOn]);
  return 'wakeLock' in navigator ? { isOn, toggle: () => setOn(!isOn) } : undefined;
}
