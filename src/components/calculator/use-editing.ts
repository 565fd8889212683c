import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { applyChange } from '../../lib/calculator/changes';
import { type Editing, type FormContext, shownForm } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import type { OnChange } from './inputs/control';
import { loadSavedInputs } from './load-saved-inputs';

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

function logRoll({ name, context }: Host, { values, thrown }: Editing, input: string): void {
  const [state, dice] = [{ name, ...shownForm(context, values) }, thrown[input]];
  if (dice) void loadSavedInputs().then((saved) => saved.logCalculatorRoll(state, input, dice));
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
      const before = now.editing;
      now.editing = applyChange(now.host.context, before, change);
      now.typedIn = change.kind === 'type' ? change.name : undefined;
      if (change.kind === 'roll' && now.editing !== before) logRoll(now.host, now.editing, change.name);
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
