import { showToast } from '../toast';
import { reverted } from './edits';
import type { Stored } from './format';
import { save } from './save';

/** This page's changes that can still be taken back, oldest first. */
const steps: { message: string; before: Stored; after: Stored }[] = [];

async function offerUndo(lead = ''): Promise<void> {
  const step = steps.at(-1);
  if (!step) return;
  const undo = async () => {
    if (!(await save((now) => reverted(now, step.before, step.after)))) return;
    steps.splice(steps.indexOf(step), 1);
    await offerUndo('Undone. Before that: ');
  };
  await showToast(lead + step.message, { label: 'Undo', run: undo, takesFocus: true });
}

/** Saves a change that may lose something, says what it did, and offers to take it back. `onSaved` can close a sheet first. */
export async function saveUndoably(
  message: string,
  change: (data: Stored) => Stored,
  onSaved?: () => void,
): Promise<void> {
  let step: (typeof steps)[number] | undefined;
  const saved = await save((before) => (step = { message, before, after: change(before) }).after);
  if (!saved || !step) return;
  steps.push(step);
  onSaved?.();
  await offerUndo();
}
