import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { applyChange } from '../../lib/calculator/changes';
import { type Editing, type FormContext, shownForm } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import type { OnChange } from './inputs/control';
import { loadSavedInputs } from './load-saved-inputs';
import { rollAndLog } from '../../browser/dice/roll';

/** How long typing must pause before a half-typed value is refused, or the result is read aloud. */
const PAUSE_MS = 800;

interface Host {
  name: string;
  context: FormContext;
  editing: Editing;
  /** Called at once for a keystroke, of which `onEditing` hears only after the next paint, unless this returns true. */
  onKeystroke(values: Values): boolean;
  onEditing?(editing: Editing): void;
}

function roll({ name: tool, context }: Host, before: Editing, name: string): Editing {
  return rollAndLog(
    (rollDie) => applyChange(context, before, { kind: 'roll', name, rollDie }),
    async (after) => {
      const [state, dice] = [{ name: tool, ...shownForm(context, after.values) }, after.thrown[name]];
      return after !== before && dice ? (await loadSavedInputs()).calculatorRoll(state, name, dice) : undefined;
    },
  );
}

/** Applies the reader's changes to the host's state. It holds back only the latest keystroke, until the next paint. */
export function useEditing(host: Host) {
  const { current: now } = useRef<{ host: Host; editing: Editing; typedIn?: string }>({ host, editing: host.editing });
  now.host = host;
  // While `typedIn` is set, the host has yet to hear of the latest keystroke, and its state is the older one.
  if (!now.typedIn) now.editing = host.editing;

  const [typingIn, setTypingIn] = useState<string>();
  const { onChange, catchUp } = useMemo(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const tellHost = () => {
      setTypingIn(now.typedIn);
      clearTimeout(pause);
      if (now.typedIn) pause = setTimeout(() => setTypingIn(undefined), PAUSE_MS);
      now.typedIn = undefined;
      now.host.onEditing?.(now.editing);
    };
    const catchUp = () => now.typedIn && tellHost();
    const onChange: OnChange = (change) => {
      now.editing =
        change.kind === 'roll'
          ? roll(now.host, now.editing, change.name)
          : applyChange(now.host.context, now.editing, change);
      now.typedIn = change.kind === 'type' ? change.name : undefined;
      if (!now.typedIn || now.host.onKeystroke(now.editing.values)) return tellHost();
      requestAnimationFrame(() => setTimeout(catchUp));
    };
    return { onChange, catchUp };
  }, []);
  useLayoutEffect(() => {
    addEventListener('pagehide', catchUp);
    return () => {
      removeEventListener('pagehide', catchUp);
      catchUp();
    };
  }, [catchUp]);

  return { editing: now.editing, typingIn, onChange };
}
