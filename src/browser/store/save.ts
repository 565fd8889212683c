import { href } from '../../addresses';
import { showToast } from '../toast';
import type { Fault, Stored } from './format';
import { changeStore } from './change';

/** `lead` says what was lost: "Not saved." */
export function tellFault(lead: string, { cause, message }: Fault): void {
  const action = { label: 'Your data', run: () => location.assign(href('/screen/#data')) };
  showToast(`${lead} ${message}`, cause === 'blocked' ? undefined : action);
}

/** Makes a change, and tells the reader if it could not be saved. True when it was. */
export async function save(change: (data: Stored) => Stored): Promise<boolean> {
  const fault = await changeStore(change);
  if (fault) tellFault('Not saved.', fault);
  // Nobody has asked for this, so its failure is not reported. The next save tries again.
  else import('./keep').then(({ askToKeepStore }) => askToKeepStore()).catch(console.warn);
  return !fault;
}
