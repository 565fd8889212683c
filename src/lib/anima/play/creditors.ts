// A debt holds the id of its spirit, so that it follows the spirit through a rename.
import type { Replaying } from '../../journal/rules';
import { itemIn, type State, type StoredItem } from '../../journal/state';

const formerName = (id: string) => `former-spirit-${id}`;

/** A debt that names its spirit without an id, as in format 2, is linked to the spirit of that name at that moment. */
export function linkToSpirit(debt: StoredItem, before: StoredItem | undefined, state: Replaying) {
  const isNamedAlone = debt.spirit !== before?.spirit && debt['spirit-id'] === before?.['spirit-id'];
  return isNamedAlone ? { 'spirit-id': state.itemNamed('spirits', debt.spirit)?.id ?? null } : {};
}

/** A spirit that is removed leaves its last name to its debts. */
export const leaveName = ({ id, name }: StoredItem) => ({ [formerName(id)]: name });

/** The present name of the spirit that a debt is owed to, if the debt is linked to one. */
export function creditorOf(state: State, debt: StoredItem | undefined): string | undefined {
  const id = debt?.['spirit-id'];
  const name =
    typeof id === 'string' ? (itemIn(state, 'spirits', id)?.name ?? state.values[formerName(id)]) : undefined;
  return typeof name === 'string' ? name : undefined;
}
