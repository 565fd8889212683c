import { optional, present, whole } from '../../calculator';
import type { Inputs } from '../../calculator/input';
import { formatCount } from '../../text/format';
import { type Actions, actionsFor, type Actor, type Planning } from '../../play/action';
import type { DaysAhead, Effect } from '../../journal/effects';
import { DAY, itemInput, nameInput, withId, withName } from '../../play/inputs';
import { sameName } from '../../journal/state';
import debtCalculator from '../calculators/debt';
import supplicationCalculator from '../calculators/supplication';
import { type Attitude, betterReaction, REACTIONS } from '../reaction';
import type { Tier } from '../tiers';
import { findOrCreateSpirit } from './creditors';
import { BODY_PART, debtName, debtTerms, LATER_REQUEST, THANKS, timeUntilDue, visitsOf } from './deadlines';
import { type AnimaSheet, debtTitle, type OwedDebt, TIER } from './system';

const action = actionsFor<AnimaSheet>();

const RENEGING_INPUTS = ['reneged', 'new-faces', 'new-total', 'new-sub'];

const spiritInput = ({ sheet }: Actor<AnimaSheet>) => ({
  spirit: nameInput(
    { label: 'Spirit', lasts: 'target', hint: 'A new name joins your spirits' },
    sheet.spirits.map(({ name }) => name),
  ),
});

const unpaidDebtInput = (actor: Actor<AnimaSheet>) => ({
  item: itemInput(actor, 'debts', { label: 'Debt', lasts: 'target', offered: ({ state }) => state !== 'paid' }),
});

const supplication = action({
  title: (_, { spirit }) => `Ask ${spirit || 'a spirit'}`,
  tool: ['supplication', supplicationCalculator],
  inputs: spiritInput,
  hides: ['debt'],
  fills({ sheet }, form) {
    const { tier, attitude } = withName(sheet.spirits, form.peek('spirit')) ?? {};
    return { tier, attitude };
  },
  target: { input: 'spirit' },
  plan({ sheet, form, input, result, id }) {
    const name = form.need('spirit')?.spirit;
    const known = withName(sheet.spirits, name);
    if (known?.barred) {
      const remedy = { label: 'Ask another', values: { spirit: '' } };
      return { impossible: `${known.name} was indifferent, and hears no more until midnight.`, remedy };
    }
    const [reaction, total] = [
      REACTIONS.find((each) => each.name === result('reaction')?.text),
      result('total')?.value,
    ];
    if (!name || !reaction || total === undefined) return undefined;

    const [tier, request] = [input<Tier>('tier'), input<string>('request')];
    const spirit = findOrCreateSpirit(sheet, name, id, tier, input<Attitude>('attitude'));
    // A debt is owed only if it raised the reaction above the one rolled.
    const owes = total < reaction.roll[0];
    const better = !owes && betterReaction(reaction);
    const isBarred = reaction.id === 'indifference';
    return {
      verb: owes ? `Take a debt for ${reaction.name}` : `Accept ${reaction.name}`,
      story: `Asked ${spirit.name}${request ? `, “${request}”,` : ''} and met ${reaction.name}${owes ? ', for a debt' : ''}`,
      effects: [
        spirit.add,
        isBarred && spirit.edit({ 'barred-on': { days: 0 } }),
        owes && { do: 'add', list: 'unrolled', id, values: { ...spirit.creditor, tier, request } },
      ],
      also: [isBarred && 'no more asking it today'],
      otherwise: better ? { label: `Take a debt for ${better.name}`, values: { debt: '1' } } : undefined,
      keepsTarget: true,
      next: owes ? { action: 'debt', values: { spirit: spirit.name } } : undefined,
    };
  },
});

type Terms = Pick<OwedDebt, 'spirit' | 'tier' | 'request' | 'part'> & {
  total: number;
  curse?: boolean;
  due?: DaysAhead;
};

const describeWait = ({ days, hours }: DaysAhead) =>
  hours ? 'by the next sunset' : days > 0 ? `in ${formatCount(days, 'day')}` : 'today';

/** Adds a debt, with its deadline counted from the entry's day. Debt 1 (Thanks) is paid at once and wins favour. */
function owe(sheet: AnimaSheet, id: string, terms: Terms): { effects: Effect[]; summary: string } {
  const spirit = findOrCreateSpirit(sheet, terms.spirit ?? '', id, terms.tier);
  const [due, isThanks] = [terms.due ?? timeUntilDue(terms.total, sheet), terms.total === THANKS];
  const values = { ...terms, ...spirit.creditor, due, state: isThanks ? 'paid' : 'owed' };
  const when = isThanks ? `said at once, and ${spirit.name} favours you` : due && describeWait(due);
  return {
    effects: present([
      spirit.add,
      { do: 'add', list: 'debts', id, values },
      isThanks && spirit.edit({ attitude: 'favour' }),
    ]),
    summary: present([debtName(terms).toLowerCase(), when || undefined]).join(' '),
  };
}

/** The debt rolled in the calculator. Returns undefined until the total, and for debt 10 the part, are rolled. */
function rolledDebt({ result }: Pick<Planning<AnimaSheet, never>, 'result'>) {
  const [total, part] = [result('total')?.value, result('part')?.text];
  return total === undefined || (total === BODY_PART && !part) ? undefined : { total, part };
}

const DUE = optional(whole({ label: 'Due on day', lasts: 'attempt', answers: 'faces', ...DAY }));

/** Shows the optional due-day input for a debt whose deadline depends on the campaign's calendar, and reads it. */
function askForDay(
  { sheet, form }: Pick<Planning<AnimaSheet, { due: typeof DUE }>, 'sheet' | 'form'>,
  total?: number,
): DaysAhead | undefined {
  const deadline = total && !timeUntilDue(total, sheet) && debtTerms({ total }).deadline;
  form.onlyIf(Boolean(deadline), 'due');
  const day = form.peek('due');
  if (deadline) form.note('due', `${deadline}, by your calendar. It is day ${sheet.day}`);
  if (day !== undefined && day < sheet.day) form.refuse('due', `Use day ${sheet.day} or later.`);
  return day === undefined ? undefined : { days: day - sheet.day };
}

/** A minor spirit's debt is one die, whose face is its total, so the form does not ask for both. */
function hideTotalOfOneDie({
  form,
  given,
  input,
}: Pick<Planning<AnimaSheet, Inputs>, 'form' | 'given' | 'input'>): void {
  form.onlyIf(input<Tier>('tier') !== 'minor' || Boolean(given.total), 'total');
}

const unrolledDebtTo = ({ unrolled }: AnimaSheet, name?: string) =>
  unrolled.find(({ spirit }) => sameName(spirit, name));

const debt = action({
  title: (_, { spirit }) => (spirit ? `Roll your debt to ${spirit}` : 'Roll a debt'),
  tool: ['debt', debtCalculator],
  inputs: (actor) => ({ ...spiritInput(actor), due: DUE }),
  order: ['spirit', 'tier', 'faces', 'total', 'sub', 'due'],
  hides: [...RENEGING_INPUTS, 'reneging'],
  target: { input: 'spirit' },
  fills({ sheet }, form) {
    const name = form.peek('spirit');
    const unrolled = unrolledDebtTo(sheet, name);
    return { tier: unrolled?.tier ?? withName(sheet.spirits, name)?.tier, request: unrolled?.request };
  },
  plan({ sheet, form, given, input, result, id }) {
    hideTotalOfOneDie({ form, given, input });
    if (input('reneged')) return { impossible: 'A debt is broken after it is owed. Add it first, then use “renege”.' };
    const [spirit, rolled] = [form.need('spirit')?.spirit, rolledDebt({ result })];
    const due = askForDay({ sheet, form }, rolled?.total);
    if (!spirit || !rolled) return undefined;
    const unrolled = unrolledDebtTo(sheet, spirit);
    const owed = owe(sheet, id, {
      spirit,
      tier: input<Tier>('tier'),
      request: input<string>('request'),
      due,
      ...rolled,
    });
    return {
      verb: 'Owe',
      story: `Came to owe ${withName(sheet.spirits, spirit)?.name ?? spirit} debt ${rolled.total}`,
      effects: [...owed.effects, unrolled && { do: 'remove', list: 'unrolled', id: unrolled.id }],
      also: [owed.summary],
    };
  },
});

const pay = action({
  title: 'Pay a debt',
  rule: 'anima/spiritual-debt',
  inputs: unpaidDebtInput,
  plan({ sheet, form, id }) {
    const debt = withId(sheet.debts, form.need('item')?.item);
    if (!debt) return undefined;
    if (debt.state === 'paid') return { impossible: 'That debt is paid already.' };
    const { spirit, tier, request, total, visit } = debt;
    const due = visit === 1 ? { days: sheet.month } : null;
    const isLast = visit >= visitsOf(total);
    const rollsAgain = total === LATER_REQUEST;
    return {
      verb: 'Pay',
      story: `${rollsAgain ? 'It came' : 'Paid'}: ${debtTitle(debt)}`,
      effects: [
        { do: 'edit', list: 'debts', id: debt.id, values: isLast ? { state: 'paid' } : { visit: visit + 1, due } },
        rollsAgain && {
          do: 'add',
          list: 'unrolled',
          id,
          values: { spirit, 'spirit-id': withName(sheet.spirits, spirit)?.id, tier, request },
        },
      ],
      also: [!isLast && `owed again${due ? ` in ${formatCount(due.days, 'day')}` : ', with no day set'}`],
      next: rollsAgain ? { action: 'debt', values: { spirit } } : undefined,
    };
  },
});

const renege = action({
  title: 'Break a debt',
  rule: 'anima/unpaid-debts',
  tool: ['debt', debtCalculator],
  inputs: (actor) => ({
    ...unpaidDebtInput(actor),
    tier: { ...TIER, label: 'The spirit’s tier', default: 'minor' },
    due: DUE,
  }),
  order: ['item', 'tier', 'faces', 'total', 'sub', 'due'],
  hides: [...RENEGING_INPUTS, 'request'],
  target: { input: 'item' },
  fills({ sheet }, form) {
    const broken = withId(sheet.debts, form.peek('item'));
    return { tier: broken && (broken.tier ?? withName(sheet.spirits, broken.spirit)?.tier) };
  },
  plan({ sheet, form, given, input, result, id }) {
    hideTotalOfOneDie({ form, given, input });
    const broken = withId(sheet.debts, form.need('item')?.item);
    if (broken?.state === 'paid') return { impossible: 'That debt is paid, so it cannot be broken.' };
    const rolled = rolledDebt({ result });
    const due = askForDay({ sheet, form }, rolled?.total);
    if (!broken || !rolled) return undefined;
    const { spirit, request, total = THANKS, part } = broken;
    const terms = { spirit, request, tier: input<Tier>('tier'), curse: true };
    const added = present([
      owe(sheet, id, { ...terms, due, ...rolled }),
      input<string>('reneging') === 'two-more' && owe(sheet, `${id}.again`, { ...terms, total, part }),
    ]);
    return {
      verb: 'Break it',
      story: `Broke a debt (${debtTitle(broken)})`,
      effects: [
        { do: 'edit', list: 'debts', id: broken.id, values: { curse: true } },
        ...added.flatMap(({ effects }) => effects),
      ],
      also: ['cursed', ...added.map(({ summary }) => `also owe ${summary}`)],
    };
  },
});

export default { supplication, debt, pay, renege } satisfies Actions;
