import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { changeStore } from '../../browser/store/change';
import type { Stored } from '../../browser/store/format';
import { tellFault } from '../../browser/store/save';
import { readStore } from '../../browser/store/store';
import type { Values } from '../../lib/calculator/input';

/** A save rewrites all that is stored, so it waits until typing has paused for this long. */
const PAUSE_MS = 400;

/**
 * A pin's edits that the store does not hold yet. They show at once, and go on showing if storage refuses them.
 * They are saved at a pause, and before anything else can happen: a click, a move of the focus, or leaving the page.
 */
export function useUnsaved(withEdits: (data: Stored, edits: Values) => Stored) {
  const [unsaved, show] = useState<Values>({});
  const { edit, flush } = useMemo(() => {
    let edits: Values = {};
    let pause: ReturnType<typeof setTimeout> | undefined;
    let told = false;
    const flush = async () => {
      if (pause === undefined) return;
      clearTimeout(pause);
      pause = undefined;
      const sent = edits;
      const fault = await changeStore((data) => withEdits(data, sent));
      if (fault && !told) tellFault('These inputs are not saved.', fault);
      told = Boolean(fault);
      if (fault) return;
      // The screen's own reading began first, so by the end of this one the pin holds the edits.
      await readStore();
      if (edits === sent) show((edits = {}));
    };
    const edit = (changes: Values) => {
      show((edits = { ...edits, ...changes }));
      clearTimeout(pause);
      pause = setTimeout(flush, PAUSE_MS);
      if (document.hidden) void flush();
    };
    return { edit, flush };
  }, []);
  // The calculator within has added its own `pagehide` listener by now, so its last keystroke arrives first.
  useLayoutEffect(() => {
    const events = ['pagehide', 'visibilitychange', 'focusout', 'click'];
    for (const type of events) addEventListener(type, flush, type === 'click');
    return () => {
      for (const type of events) removeEventListener(type, flush, type === 'click');
      void flush();
    };
  }, []);
  return [unsaved, edit] as const;
}
