import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Preset } from '../../../lib/calculator/calculator';
import { applyPreset, edit, type Editing, replace, roll, undo } from '../../../lib/calculator/editing';
import type { Values } from '../../../lib/calculator/input';
import { tableRulings, underRulings } from '../../../lib/calculator/rulings';
import type { CalculatorState } from '../../../lib/calculator/state';
import type { Changes } from './control';
import { loadSavedInputs } from './load-saved-inputs';

/** How long typing must pause before a half-typed value is refused, or the result is read aloud. */
const PAUSE_MS = 800;

interface Host extends CalculatorState {
  examples: readonly string[];
  table?: Values;
  /** Called at once for a keystroke, of which `onChange` hears only after the next paint, unless this returns true. */
  onKeystroke(values: Values): boolean;
  onChange?(values: Values): void;
}

/** Turns what the reader does into new values for the host. It keeps only what no link holds: the way back. */
export function useEditing(host: Host) {
  const { values, examples } = host;
  const { current: now } = useRef<{ host: Host; editing: Editing; typedIn?: string }>({
    host,
    editing: { values, examples, undos: [] },
  });
  now.host = host;
  // While `typedIn` is set, the host has yet to hear of the latest keystroke, and its values are the older ones.
  if (!now.typedIn) now.editing = { ...now.editing, values };

  const [typingIn, setTypingIn] = useState<string>();
  const { changes, catchUp } = useMemo(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const tellHost = () => {
      setTypingIn(now.typedIn);
      clearTimeout(pause);
      if (now.typedIn) pause = setTimeout(() => setTypingIn(undefined), PAUSE_MS);
      now.typedIn = undefined;
      now.host.onChange?.(now.editing.values);
    };
    const catchUp = () => now.typedIn && tellHost();
    const apply = (editing: Editing, typedIn?: string) => {
      Object.assign(now, { editing, typedIn });
      if (!typedIn || now.host.onKeystroke(editing.values)) return tellHost();
      requestAnimationFrame(() => setTimeout(catchUp));
    };

    const controls: Changes = {
      edit(input, text, typed) {
        const { calculator } = now.host;
        // A switch that is set as the table plays it goes back to following the table.
        const follows = calculator.inputs[input]?.ruling && text === tableRulings(calculator, now.host.table)[input];
        apply(edit(calculator, now.editing, input, follows ? '' : text), typed ? input : undefined);
      },
      roll(input, { text, continues, dice }) {
        const { name, calculator } = now.host;
        apply(roll(calculator, now.editing, input, text, continues));
        const state = { name, calculator, values: underRulings(calculator, now.editing.values, now.host.table) };
        if (dice) void loadSavedInputs().then((saved) => saved.logCalculatorRoll(state, input, dice));
      },
      replace: (offer) => apply(replace(now.editing, offer.label, offer.values)),
    };
    const preset = (chosen: Preset) => apply(applyPreset(now.host.calculator, now.editing, chosen));
    return { changes: { ...controls, preset, undo: () => apply(undo(now.editing)) }, catchUp };
  }, []);
  useLayoutEffect(() => {
    addEventListener('pagehide', catchUp);
    return () => removeEventListener('pagehide', catchUp);
  }, [catchUp]);

  return { editing: now.editing, typingIn, changes };
}
