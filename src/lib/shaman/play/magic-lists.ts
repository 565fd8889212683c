// The lists for a shaman's spirit spells and spirit cults.
import { choice, flag, optional, whole } from '../../calculator';
import { itemIn, sameName, type State } from '../../journal/state';
import { DAY, nameInput, withName } from '../../play/inputs';
import type { List } from '../../play/system';
import { type SourceSpell, SPELLS } from '../spells';
import type { ShamanSheet } from './sheet';

export const MOST_SPELL_POINTS = 100;

/** One of the source's own three spells, by its name. */
export const sourceSpell = (name: unknown): SourceSpell | undefined =>
  Object.values(SPELLS).find((spell) => sameName(spell.name, name));

const POINTS = whole({ label: 'Points', lasts: 'target', min: 1, max: MOST_SPELL_POINTS });
const NAME = nameInput({ label: 'Spell', lasts: 'target' });

export const SPELL_FIELDS = {
  name: NAME,
  points: POINTS,
  variable: flag({ label: 'Variable', lasts: 'target', hint: 'Can be cast with fewer points' }),
  attack: flag({ label: 'An attack', lasts: 'target', hint: 'Must overcome a foe’s MP' }),
};

export const UPKEEP_SOURCES = { fetch: 'The fetch', self: 'Own MP', spirit: 'A bound spirit' };
export const SUMMON_STATES = { none: 'Not known', ready: 'Ready', cast: 'Just cast', spent: 'Spent' };
export const CULT_NAME = nameInput({ label: 'The cult’s spirit', lasts: 'target' });

export const MAGIC_LISTS: Record<string, List<ShamanSheet>> = {
  spells: { noun: 'spell', unique: true, fields: SPELL_FIELDS },
  extended: {
    noun: 'spell kept up',
    fields: {
      name: NAME,
      points: POINTS,
      from: choice({ label: 'Fed by', lasts: 'target', options: UPKEEP_SOURCES, default: 'fetch' }),
    },
  },
  cults: {
    noun: 'spirit cult',
    unique: true,
    fields: {
      name: CULT_NAME,
      summon: choice({ label: 'Its Summon spell', lasts: 'target', options: SUMMON_STATES, default: 'none' }),
      delayed: optional(whole({ label: 'Delayed to day', lasts: 'target', hint: 'After a broken taboo', ...DAY })),
      broken: flag({ label: 'Taboo broken', lasts: 'target', hint: 'Until the next service' }),
      worshipped: flag({ label: 'Has worshipped', lasts: 'target', hint: 'At a successful service' }),
    },
  },
  'rune-spells': {
    noun: 'Rune spell',
    fields: {
      name: NAME,
      points: POINTS,
      spirit: optional({ ...CULT_NAME, hint: 'Whose services restore it' }),
      spent: flag({ label: 'Spent', lasts: 'target' }),
    },
    implied({ spirit }, { cults }, item) {
      if (spirit !== undefined) return { cult: withName(cults, String(spirit ?? ''))?.id ?? null };
      const [only, other] = cults;
      return !item && only && !other ? { cult: only.id, spirit: only.name } : {};
    },
  },
};

/** Adds what the lists' fields leave out: the source's facts about its spells, and the items that others belong to. */
export function workOutMagic(sheet: ShamanSheet, state: State): Partial<ShamanSheet> {
  const linkOf = (list: string, id: string, field: string) => state.lists[list]?.get(id)?.[field];
  return {
    spells: sheet.spells.map((spell) => {
      const source = sourceSpell(spell.name);
      return source ? { ...spell, attack: source.attack, variable: source.points === undefined } : spell;
    }),
    // A spell ends as soon as the trapped spirit that feeds it has gone.
    extended: sheet.extended.flatMap((spell) => {
      const id = spell.from === 'spirit' && linkOf('extended', spell.id, 'spirit');
      const spirit = id && itemIn(state, 'spirits', String(id));
      return id && !spirit ? [] : { ...spell, ...(spirit && { spirit: String(spirit.name) }) };
    }),
    'rune-spells': sheet['rune-spells'].map((spell) => {
      // The name finds a cult that was undone or removed, and then entered again.
      const cult =
        itemIn(state, 'cults', String(linkOf('rune-spells', spell.id, 'cult'))) ?? withName(sheet.cults, spell.spirit);
      return { ...spell, ...(cult && { cult: cult.id, spirit: String(cult.name) }) };
    }),
  };
}
