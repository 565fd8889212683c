import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { applyChange } from '../../lib/calculator/changes';
import { type Editing, type FormContext, shownForm } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import type { OnChange } from './inputs/control';
import { loadSavedInputs } from './load-saved-inputs';
import { rollAndLog } from '../../browser/dice/roll';

/** How long typing must pause before an error is shown or the result is announced to screen readers. */
const PAUSE_MS = 800;

interface Host {
  name: string;
  context: FormContext;
  editing: Editing;
  /** Called on each keystroke. `onEditing` follows after the next paint, or at once if this returns true. */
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

/** Applies the reader's changes to the host's state. A keystroke is deferred until after the next paint. */
export function useEditing(host: Host) {
  const { current: latest } = useRef<{ host: Host; editing: Editing; typedIn?: string }>({
    host,
    editing: host.editing,
  });
  latest.host = host;
  // While `typedIn` is set, the host has not received the latest keystroke, so its state is stale.
  if (!latest.typedIn) latest.editing = host.editing;

  const [typingIn, setTypingIn] = useState<string>();
  const { onChange, catchUp } = useMemo(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const tellHost = () => {
      setTypingIn(latest.typedIn);
      clearTimeout(pause);
      if (latest.typedIn) pause = setTimeout(() => setTypingIn(undefined), PAUSE_MS);
      latest.typedIn = undefined;
      latest.host.onEditing?.(latest.editing);
    };
    const catchUp = () => latest.typedIn && tellHost();
    const onChange: OnChange = (change) => {
      latest.editing =
        change.kind === 'roll'
          ? roll(latest.host, latest.editing, change.name)
          : applyChange(latest.host.context, latest.editing, change);
      latest.typedIn = change.kind === 'type' ? change.name : undefined;
      if (!latest.typedIn || latest.host.onKeystroke(latest.editing.values)) return tellHost();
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

  return { editing: latest.editing, typingIn, onChange };
}
