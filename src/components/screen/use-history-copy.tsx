import { useEffect, useRef, useState } from 'preact/hooks';
import { saving } from '../../browser/store/database';
import { watchStore } from '../../browser/store/presence';
import { offerToPutBack } from '../../browser/store/undo-offer';

/** The copy is made this long after a change, so that the work does not delay a tap or a keystroke. */
const DELAY_MS = 1000;

const load = () => import('../../browser/store/history-copy');

/** Keeps a copy of the store in `history.state`. Returns a prompt to restore it if the store has been erased. */
export function useHistoryCopy(hasData: boolean) {
  const [isErased, setErased] = useState(false);
  const keep = async () => setErased((await (await load()).keepCopy()).isErased);
  const isNeeded = useRef(Boolean(history.state?.copy));
  isNeeded.current ||= hasData;
  useEffect(() => {
    if (!isNeeded.current) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const keepSoon = (delay = DELAY_MS) => {
      clearTimeout(timer);
      timer = setTimeout(() => keep().catch(console.warn), delay);
    };
    keepSoon(hasData ? DELAY_MS : 0);
    // Following a link to a pin, or going Back, changes the history entry, and the new one needs the copy too.
    const onJump = () => keepSoon(0);
    addEventListener('popstate', onJump);
    const stop = watchStore(({ kind }) => keepSoon(kind ? DELAY_MS : 0));
    return () => (stop(), clearTimeout(timer), removeEventListener('popstate', onJump));
  }, [hasData]);
  if (!isErased) return null;

  const restore = async () => (await (await load()).restoreCopy(), keep());
  const discard = async () => {
    const putBack = (await load()).forgetCopy();
    await keep();
    offerToPutBack('Discarded the copy.', () => (putBack(), keep()));
  };
  return (
    <div class="shared-layout off-paper" data-once>
      <p role="alert">
        <b>The browser has erased this site’s storage.</b> This tab still has a copy of your screen and its characters.
      </p>
      <div class="buttons">
        <button class="button primary" onClick={() => saving(restore())}>
          Restore
        </button>
        <button class="button quiet" onClick={() => saving(discard())}>
          Discard the copy
        </button>
      </div>
    </div>
  );
}
