// The spirits that a shaman faces or is possessed by.
import { flag, optional, phrase, whole } from '../../calculator';
import type { Form } from '../../calculator/form';
import type { Effect, Settings } from '../../journal/effects';
import { itemsOf, type State } from '../../journal/state';
import type { Actor } from '../../play/action';
import { itemInput, nameInput, withId } from '../../play/inputs';
import type { List, Move } from '../../play/system';
import { type Foe, levelOf, MOST_LEVELS, MOST_POINTS, type ShamanSheet } from './sheet';

export const UNNAMED = 'A spirit';

const points = (label: string, hint?: string) =>
  optional(whole({ label, lasts: 'target', hint, min: 0, max: MOST_POINTS }));
const levels = (label: string) => optional(whole({ label, lasts: 'target', min: 0, max: MOST_LEVELS }));

/** What a rival shaman brings besides MP. */
export const RIVAL_FIELDS = {
  fetch: points('Its fetch’s MP'),
  pow: points('Its POW'),
  defense: levels('Its Spirit Defense'),
  mastery: levels('Its Spirit Mastery'),
};

/** A shaman's numbers, as the fields of a foe on another's sheet. */
export const rivalFields = (sheet: ShamanSheet) => ({
  left: Math.max(0, sheet.mp),
  fetch: Math.max(0, sheet.fetch),
  pow: Math.max(0, sheet.pow ?? sheet.mp),
  defense: levelOf(sheet, 'spirit-defense-ability'),
  mastery: levelOf(sheet, 'spirit-mastery'),
});

export function meetingWith(sheet: ShamanSheet, character: string): Move {
  const { left: mp, ...others } = rivalFields(sheet);
  const numbers = Object.entries({ mp, ...others }).map(([name, value]) => [name, String(value)]);
  return { action: 'meet', values: { name: sheet.name, character, ...Object.fromEntries(numbers) } };
}

export const FOES: List<ShamanSheet> = {
  noun: 'foe',
  fields: {
    name: nameInput({ label: 'Name', lasts: 'target' }),
    mp: points('Its MP', 'When it was met'),
    left: points('MP left'),
    dice: optional(phrase({ label: 'Its MP dice', lasts: 'target' })),
    possessing: flag({ label: 'It possesses you', lasts: 'target' }),
    ...RIVAL_FIELDS,
  },
};

/** Format 2 stored one spirit in each of these roles, as values instead of items. The role's name is that foe's id. */
const ROLES = ['possessor', 'met'];
const ROLE_FIELDS = ['dice', 'mp', 'left', 'critical'];

export const isListed = ({ id }: Pick<Foe, 'id'>) => !ROLES.includes(id);

function foeInRole(role: string, { values }: State): Foe[] {
  const stored = ROLE_FIELDS.flatMap((field) =>
    (values[`${role}-${field}`] ?? false) === false ? [] : [[field, values[`${role}-${field}`]]],
  );
  const name = values[role];
  return typeof name === 'string'
    ? [{ id: role, name, possessing: role === 'possessor', ...Object.fromEntries(stored) }]
    : [];
}

/** Every foe, with the latest one that is faced and the latest one that possesses the shaman. */
export function workOutFoes(sheet: ShamanSheet, state: State): Partial<ShamanSheet> {
  const listed = sheet.foes.map((foe): Foe => {
    const { critical, character } = state.lists.foes?.get(foe.id) ?? { id: foe.id };
    const left = foe.left ?? foe.mp;
    return {
      ...foe,
      ...(left !== undefined && { left }),
      ...(critical === true && { critical }),
      ...(typeof character === 'string' && { character }),
    };
  });
  const all = [...ROLES.flatMap((role) => foeInRole(role, state)), ...listed];
  // Clearing `possessed` by hand ends every possession.
  const isFreed = state.values.possessed === false;
  const foes = all.filter(({ possessing }) => !(possessing && isFreed));
  const possessor = foes.findLast(({ possessing }) => possessing);
  return {
    foes,
    possessor,
    possessed: sheet.possessed || Boolean(possessor),
    met: foes.findLast(({ possessing }) => !possessing),
  };
}

export const addFoe = (id: string, values: Settings): Effect => ({ do: 'add', list: 'foes', id, values });

export function removeFoe({ id }: Pick<Foe, 'id'>): Effect {
  if (isListed({ id })) return { do: 'remove', list: 'foes', id };
  return {
    do: 'set',
    values: Object.fromEntries([id, ...ROLE_FIELDS.map((field) => `${id}-${field}`)].map((name) => [name, null])),
  };
}

/** Changes a foe. One that format 2 stored moves into the list, under `newId`. */
export function changeFoe(foe: Foe, values: Settings, newId: string): Effect[] {
  const { id, name, dice, mp, left, critical, possessing } = foe;
  return ROLES.includes(id)
    ? [removeFoe(foe), addFoe(newId, { name, dice, mp, left, critical, possessing, ...values })]
    : [{ do: 'edit', list: 'foes', id, values }];
}

/** Removes a foe, and ends the shaman's possession if it was the last possessor. */
export function expel({ foes }: ShamanSheet, foe: Foe): Effect[] {
  const isLast = foe.possessing && !foes.some((other) => other.possessing && other !== foe);
  return [removeFoe(foe), ...(isLast ? [{ do: 'set', values: { possessed: null } } as const] : [])];
}

/** Begins a possession. Possessors that were ended by hand are removed, so that they do not return with it. */
export function beginPossession({ state, sheet }: Actor<ShamanSheet>): Effect[] {
  const stored = [...foeInRole('possessor', state), ...itemsOf(state, 'foes')];
  const ended = stored.filter(({ id, possessing }) => possessing && !withId(sheet.foes, id));
  return [...ended.map(removeFoe), { do: 'set', values: { possessed: null } }];
}

/** A new search and coming home leave behind every foe but those that possess the shaman. */
export const leaveFoes = ({ foes }: ShamanSheet) => foes.filter(({ possessing }) => !possessing).map(removeFoe);

export const foeInput = (actor: Actor) => ({
  foe: optional(itemInput(actor, 'foes', { label: 'Foe', lasts: 'target' })),
});

/** The foe that the form names, or else the latest one faced. */
export const chosenFoe = (sheet: ShamanSheet, form: Pick<Form, 'peek'>) =>
  withId(sheet.foes, form.peek('foe') as string | undefined) ?? sheet.met;

/** Fills in the latest foe, and the chosen one's MP as this input. */
export function fillFoe(sheet: ShamanSheet, form: Pick<Form, 'peek'>, input: string) {
  const foe = chosenFoe(sheet, form);
  return { foe: sheet.met?.id, [input]: foe?.left || undefined };
}

/** Shows the choice of foe, unless there is nothing to choose between. */
export function offerFoes({ foes }: ShamanSheet, form: Form): void {
  form.unfoldIf(true, 'foe');
  Object.assign(form.fields.foe ?? {}, { hidden: foes.length < 2 && !form.fields.foe?.error });
}
