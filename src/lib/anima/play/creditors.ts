// A debt stores the id of its spirit, so that the link survives renaming the spirit.
import type { Effect } from '../../journal/effects';
import type { Replaying } from '../../journal/rules';
import { itemIn, type State, type StoredItem, type StoredValues } from '../../journal/state';
import { withName } from '../../play/inputs';
import type { Attitude } from '../reaction';
import { type Tier, TIERS } from '../tiers';
import type { AnimaSheet } from './system';

/** Finds or creates a spirit by name. Always apply `add`, so that the spirit survives an undo of its first entry. */
export function findOrCreateSpirit(sheet: AnimaSheet, name: string, newId: string, tier?: Tier, attitude?: Attitude) {
  const spirit = withName(sheet.spirits, name) ?? { id: newId, name, tier, attitude };
  const values = { name: spirit.name, tier: spirit.tier, attitude: spirit.attitude };
  return {
    name: spirit.name,
    /** The fields that link a debt to this spirit. */
    creditor: { spirit: spirit.name, 'spirit-id': spirit.id },
    add: { do: 'add', list: 'spirits', id: spirit.id, values } satisfies Effect,
    edit: (values: { attitude?: Attitude; 'barred-on'?: { days: number } }): Effect => ({
      do: 'edit',
      list: 'spirits',
      id: spirit.id,
      values,
    }),
  };
}

const lowestTierToRoll = (total: number) =>
  (Object.keys(TIERS) as Tier[]).find((tier) => total <= TIERS[tier].dice.count * TIERS[tier].dice.sides);

/** Adds the spirit that a debt names when it is entered by hand. With no tier given, the debt's number implies one. */
export function addCreditor({ spirit, tier, total }: StoredValues, sheet: AnimaSheet, id: string): Effect[] {
  if (typeof spirit !== 'string') return [];
  return [findOrCreateSpirit(sheet, spirit, id, (tier as Tier | undefined) ?? lowestTierToRoll(Number(total))).add];
}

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
