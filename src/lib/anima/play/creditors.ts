// A debt stores the id of its spirit, so that the link survives renaming the spirit.
import type { Replaying } from '../../journal/rules';
import { itemIn, type State, type StoredItem } from '../../journal/state';

const formerNameKey = (id: string) => `former-spirit-${id}`;

/** Links a debt that has a spirit's name but no id, as in journal format 2, to the spirit that has that name. */
export function linkToSpirit(debt: StoredItem, before: StoredItem | undefined, state: Replaying) {
  const onlyNameChanged = debt.spirit !== before?.spirit && debt['spirit-id'] === before?.['spirit-id'];
  return onlyNameChanged ? { 'spirit-id': state.itemNamed('spirits', debt.spirit)?.id ?? null } : {};
}

/** Saves the name of a removed spirit, so that its debts can still show it. */
export const saveFormerName = ({ id, name }: StoredItem) => ({ [formerNameKey(id)]: name });

/** The current name of the spirit that a debt is owed to, if the debt is linked to one. */
export function creditorOf(state: State, debt: StoredItem | undefined): string | undefined {
  const id = debt?.['spirit-id'];
  const name =
    typeof id === 'string' ? (itemIn(state, 'spirits', id)?.name ?? state.values[formerNameKey(id)]) : undefined;
  return typeof name === 'string' ? name : undefined;
}
