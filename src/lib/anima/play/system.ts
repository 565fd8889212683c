import { choice, flag, optional, phrase, whole } from '../../calculator';
import { formatCount } from '../../text/format';
import { DAY, nameInput } from '../../play/inputs';
import type { Item, Sheet } from '../../play/sheet';
import type { Settings } from '../../journal/effects';
import type { StoredValues } from '../../journal/state';
import { type Attention, defineSystem } from '../../play/system';
import { BODY_PARTS, DEBTS } from '../debts';
import { type Attitude, ATTITUDES } from '../reaction';
import { type Tier, TIERS } from '../tiers';
import { addCreditor, creditorOf, saveFormerName, linkToSpirit } from './creditors';
import { isScheduledEvent, debtName, timeUntilDue, visitsOf } from './deadlines';

export interface Spirit extends Item {
  name: string;
  tier: Tier;
  attitude: Attitude;
  'barred-on'?: number;
  /** The spirit reacted with Indifference today, so it cannot be asked again until midnight. */
  barred: boolean;
}

/** A debt that has been taken but not yet rolled. */
export interface UnrolledDebt extends Item {
  spirit?: string;
  tier?: Tier;
  request?: string;
}

export interface OwedDebt extends UnrolledDebt {
  total?: number;
  due?: number;
  /** The day on which it was taken. */
  taken?: number;
  state: 'owed' | 'overdue' | 'paid';
  part?: string;
  /** The number of the next visit, for a shrine debt. */
  visit: number;
  /** The character is cursed until this debt is paid. */
  curse: boolean;
}

export interface AnimaSheet extends Sheet {
  month: number;
  year: number;
  spirits: Spirit[];
  debts: OwedDebt[];
  unrolled: UnrolledDebt[];
  cursed: boolean;
}

export const TIER = choice({ label: 'Tier', lasts: 'target', options: TIERS });

const BARGAIN_FIELDS = {
  spirit: nameInput({ label: 'Spirit', lasts: 'target' }),
  tier: optional(TIER),
  request: optional(phrase({ label: 'What it bought', lasts: 'target' })),
};

export const debtTitle = (debt: Pick<OwedDebt, 'total' | 'part' | 'visit' | 'spirit'>) =>
  `${debtName(debt)}, to ${debt.spirit}`;

/** The unpaid debts, earliest due day first. Debts with no due day come last. */
export const unpaidByDueDay = (debts: readonly OwedDebt[]) =>
  debts.filter(({ state }) => state !== 'paid').toSorted((a, b) => (a.due ?? DAY.max) - (b.due ?? DAY.max));

/** Describes the due day relative to `day`, such as "due today" or "3 days late". */
export function describeDue({ due, total }: OwedDebt, day: number): string | undefined {
  if (due === undefined) return undefined;
  const [ahead, verb] = [due - day, isScheduledEvent(total) ? 'comes' : 'due'];
  if (ahead >= 0) return `${verb} ${['today', 'tomorrow'][ahead] ?? `in ${formatCount(ahead, 'day')}`}`;
  return isScheduledEvent(total) ? `came on day ${due}` : `${formatCount(-ahead, 'day')} late`;
}

export const payDebtMove = ({ id, total, visit }: OwedDebt) => ({
  label: isScheduledEvent(total) ? 'It has come' : visit < visitsOf(total) ? 'Visited' : 'Paid',
  action: 'pay',
  values: { item: id },
});

function dueNow({ debts, day }: AnimaSheet): Attention[] {
  const due = unpaidByDueDay(debts).filter(({ due }) => due !== undefined && due <= day);
  return due.map((debt) => ({
    text: `${debtTitle(debt)}: ${describeDue(debt, day)}.`,
    urgent: true,
    move: payDebtMove(debt),
  }));
}

/** The default due day of a debt that is added or renumbered by hand, counted from the day it was taken. */
function defaultDueDay({ total, due, taken }: StoredValues, sheet: AnimaSheet, item?: Item): Settings {
  if (typeof total !== 'number' || due !== undefined) return {};
  const [debt, ahead] = [item as OwedDebt | undefined, timeUntilDue(total, sheet)];
  if (!ahead) return debt ? { due: null } : {};
  const days = ahead.days + Number(taken ?? debt?.taken ?? sheet.day) - sheet.day;
  // The hour is known only for a debt that is taken today.
  return { due: days === ahead.days ? ahead : { days } };
}

export default defineSystem<AnimaSheet>({
  role: 'animist',
  traits: {
    month: whole({
      label: 'Days in a month',
      lasts: 'character',
      hint: 'Your table’s own',
      min: 1,
      max: 1000,
      default: '30',
    }),
    year: whole({
      label: 'Days in a year',
      lasts: 'character',
      hint: 'Your table’s own',
      min: 1,
      max: 10_000,
      default: '365',
    }),
  },
  first: [],
  counters: {},
  lists: {
    spirits: {
      noun: 'spirit',
      unique: true,
      fields: {
        name: nameInput({ label: 'Name', lasts: 'target' }),
        tier: { ...TIER, default: 'minor' },
        attitude: choice({ label: 'Attitude', lasts: 'target', options: ATTITUDES, default: 'neutral' }),
        'barred-on': optional(whole({ label: 'Not to be asked on day', lasts: 'target', ...DAY })),
      },
      valuesOnRemoval: saveFormerName,
    },
    debts: {
      noun: 'debt',
      fields: {
        spirit: BARGAIN_FIELDS.spirit,
        total: whole({ label: 'Debt’s number', lasts: 'target', min: 1, max: DEBTS.length }),
        due: optional(whole({ label: 'Due on day', lasts: 'target', ...DAY })),
        taken: optional(whole({ label: 'Taken on day', lasts: 'target', ...DAY })),
        state: choice({
          label: 'State',
          lasts: 'target',
          options: { owed: 'Owed', overdue: 'Overdue', paid: 'Paid' },
          default: 'owed',
        }),
        request: BARGAIN_FIELDS.request,
        tier: BARGAIN_FIELDS.tier,
        part: optional(
          choice({
            label: 'Body part',
            lasts: 'target',
            none: 'None',
            options: Object.fromEntries(BODY_PARTS.map(({ part }) => [part, part])),
          }),
        ),
        visit: whole({
          label: 'Next visit',
          lasts: 'target',
          hint: 'For debts 9 and 15',
          min: 1,
          max: 3,
          default: '1',
        }),
        curse: flag({ label: 'Holds a curse', lasts: 'target', hint: 'Until it is paid' }),
      },
      title: (debt) => debtTitle(debt as OwedDebt),
      derived: (debt, before, state) => ({
        ...linkToSpirit(debt, before, state),
        ...(!before && { taken: debt.taken ?? state.values.day }),
      }),
      implied: defaultDueDay,
      prerequisites: addCreditor,
    },
    unrolled: {
      noun: 'debt to roll',
      fields: BARGAIN_FIELDS,
      derived: linkToSpirit,
      prerequisites: addCreditor,
      title: ({ spirit }) => `A debt to ${spirit}, not yet rolled`,
    },
  },
  example: {
    values: { name: 'Ash' },
    moves: [
      { action: 'add', values: { list: 'spirits', name: 'Bone knife', attitude: 'favour' } },
      {
        action: 'supplication',
        values: { spirit: 'Magpie', attitude: 'neutral', request: 'Bring me that ring', faces: '3,4', debt: '1' },
      },
      { action: 'debt', values: { spirit: 'Magpie', faces: '3' } },
      { action: 'debt', values: { spirit: 'Hearth flame', tier: 'minor', request: 'Burn until dawn', faces: '5' } },
    ],
  },

  workOut({ spirits, debts, unrolled, day }, state) {
    const withCreditorName = <T extends UnrolledDebt>(list: string, debt: T): T => {
      const spirit = creditorOf(state, state.lists[list]?.get(debt.id)) ?? debt.spirit;
      return spirit === debt.spirit ? debt : { ...debt, spirit };
    };
    const withDueState = (debt: OwedDebt): OwedDebt =>
      debt.state === 'paid' ? debt : { ...debt, state: day > (debt.due ?? Infinity) ? 'overdue' : 'owed' };
    return {
      spirits: spirits.map((spirit) => ({ ...spirit, barred: spirit['barred-on'] === day })),
      debts: debts.map((debt) => withDueState(withCreditorName('debts', debt))),
      unrolled: unrolled.map((debt) => withCreditorName('unrolled', debt)),
      cursed: debts.some(({ curse, state }) => curse && state !== 'paid'),
    };
  },
  overview: ({ debts, day }) =>
    unpaidByDueDay(debts).map((debt) => ({
      text: debtTitle(debt),
      due: debt.due === undefined ? undefined : { day: debt.due },
      isReported: (debt.due ?? Infinity) <= day,
    })),
  attention(sheet) {
    const curses = sheet.debts.filter(({ curse, state }) => curse && state !== 'paid').length;
    return [
      ...sheet.unrolled.map(({ spirit }) => ({
        text: `A debt to ${spirit} is taken, and not yet rolled.`,
        urgent: true,
        move: { label: 'Roll it', action: 'debt', values: { spirit } },
      })),
      ...dueNow(sheet),
      curses > 0 && { text: `Cursed until ${formatCount(curses, 'debt is', 'debts are')} paid.`, urgent: true },
    ];
  },
});
