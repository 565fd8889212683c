import '../taps';
import { showToast } from '../toast';
import { reverted, textOf } from './edits';
import type { Stored } from './format';
import { save } from './save';

interface Hooks {
  /** Runs before the toast shows, so it can close a sheet. */
  onSaved?(): void;
  onUndone?(): void;
}

/** This page's changes that can still be taken back, oldest first. */
const steps: (Hooks & { message: string; before: Stored; after: Stored })[] = [];

function offerUndo(lead = ''): void {
  const step = steps.at(-1);
  if (!step) return;
  const undo = async () => {
    if (!(await save((now) => reverted(now, step.before, step.after)))) return;
    steps.splice(steps.indexOf(step), 1);
    step.onUndone?.();
    offerUndo('Undone. Before that: ');
  };
  showToast(lead + step.message, { label: 'Undo', run: undo, takesFocus: true });
}

/**
 * Saves a change that may lose something, says what it did, and offers to take it back. A message that is a function
 * also speaks of a change that came to nothing. True when saved.
 */
export async function saveUndoably(
  message: string | ((before: Stored, after: Stored) => string),
  change: (data: Stored) => Stored,
  hooks: Hooks = {},
): Promise<boolean> {
  let states: { before: Stored; after: Stored } | undefined;
  if (!(await save((before) => (states = { before, after: change(before) }).after)) || !states) return false;
  const { before, after } = states;
  const said = typeof message === 'string' ? message : message(before, after);
  hooks.onSaved?.();
  if (textOf(before) !== textOf(after)) {
    steps.push({ message: said, before, after, ...hooks });
    offerUndo();
  } else if (typeof message !== 'string') showToast(said);
  return true;
}
