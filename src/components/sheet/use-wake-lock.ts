import { useEffect, useState } from 'preact/hooks';
import { showToast } from '../../browser/ui/toast';

/** Whether the screen is kept awake, and the way to change that. Nothing in a browser that cannot do it. */
export function useWakeLock(): { isOn: boolean; toggle(): void } | undefined {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!isOn) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const refused = () => (setOn(false), void showToast('This device will not keep its screen awake just now.'));
    // The browser lets go whenever the page is hidden.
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
