import { href } from '../../addresses';
import { showToast } from '../toast';
import type { Fault, Stored } from './format';
import { changeStore } from './store';

/** `lead` says what was lost: "Not saved." */
export function tellFault(lead: string, { cause, message }: Fault): Promise<void> {
  const action = { label: 'Your data', run: () => location.assign(href('/screen/#data')) };
  return showToast(`${lead} ${message}`, cause === 'blocked' ? undefined : action);
}

/** Makes a change, and tells the reader if it could not be saved. True when it was. */
export async function save(change: (data: Stored) => Stored): Promise<boolean> {
  const fault = await changeStore(change);
  if (fault) await tellFault('Not saved.', fault);
  return !fault;
}
