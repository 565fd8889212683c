import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pin } from '../../lib/game-table/table';
import { draftOf, setDraft } from '../../browser/store/drafts';

const DRAFT = 'open pins';

/** Tracks the open pins per tab, across reloads. An only pin starts open, as does one named in the URL fragment. */
export function useOpenPins(pins: readonly Pin[]) {
  const [chosen, setChosen] = useState(() => draftOf(DRAFT) ?? {});
  const setOpen = (id: string, isOpen: boolean) => {
    const next = { ...draftOf(DRAFT), [id]: isOpen ? 'open' : 'folded' };
    setDraft(DRAFT, next);
    setChosen(next);
  };
  useLayoutEffect(() => {
    const openTarget = () => location.hash.startsWith('#pin-') && setOpen(targetId(), true);
    openTarget();
    addEventListener('hashchange', openTarget);
    return () => removeEventListener('hashchange', openTarget);
  }, []);
  return { isOpen: ({ id }: Pin) => (chosen[id] ? chosen[id] === 'open' : pins.length === 1), setOpen };
}

/** An anchor within a pin is `#pin-<id>--<anchor>`. */
const targetId = () => location.hash.replace(/^#pin-|--.*/g, '');
