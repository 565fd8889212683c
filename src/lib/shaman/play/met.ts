// Writes and reads the journal values for the spirit that the shaman faces or is possessed by.
import type { Effect } from '../../journal/effects';
import type { State } from '../../journal/state';
import type { MetSpirit } from './sheet';

type Role = 'met' | 'possessor';

/** Records the spirit in a role. Clears the role when `spirit` is omitted. */
export const setSpiritRole = (role: Role, spirit?: MetSpirit): Effect => ({
  do: 'set',
  values: {
    [role]: spirit?.name ?? null,
    [`${role}-dice`]: spirit?.dice ?? null,
    [`${role}-mp`]: spirit?.mp ?? null,
    [`${role}-left`]: spirit?.left ?? null,
    [`${role}-critical`]: spirit?.critical ?? null,
  },
});

export function spiritInRole(role: Role, { values }: State): MetSpirit | undefined {
  const [name, dice, mp, left] = [values[role], values[`${role}-dice`], values[`${role}-mp`], values[`${role}-left`]];
  if (typeof name !== 'string') return undefined;
  return {
    name,
    ...(typeof dice === 'string' && { dice }),
    ...(typeof mp === 'number' && typeof left === 'number' && { mp, left }),
    ...(values[`${role}-critical`] === true && { critical: true }),
  };
}
