// The action that casts a spell, using the spells, sprigs and points on a druid's sheet.
import { type Form, optional, whole } from '../../calculator';
import { isBlank } from '../../calculator/input';
import { formatNumber } from '../../text/format';
import { actionsFor, type Remedy } from '../../play/action';
import { toAmount } from '../../journal/amounts';
import type { Effect } from '../../journal/effects';
import { itemInput, nameInput, withId } from '../../play/inputs';
import { sameName } from '../../journal/state';
import spellThrow from '../calculators/throw';
import { counterspellTarget, protectionMinus, subtractionEffect } from '../counterspell';
import { learntRatio } from '../learning';
import { offCycleBonus } from '../media';
import { effectiveSp, IP_PER_SP } from '../spell-cost';
import { cycleInput, cycleName, cyclesOf, MISTLETOE, plantOf } from './cycles';
import { capFor, capName } from './maximum-throw';
import { isCounterspell, unfinishedStudy } from './spells';
import { type DruidSheet, repertoireOf, type Sprig } from './system';

export const spendEffect = (sp: number, ip: number): Effect => ({
  do: 'adjust',
  values: { sp: toAmount(-sp), ip: toAmount(-ip) },
});

/** Offers to spend the most that the druid can afford or, if that is nothing, a move that gains SP or IP. */
export function affordableRemedy({ sp, ip }: DruidSheet): Remedy {
  const most = effectiveSp({ sp, ip });
  if (most > 0) return { label: `Spend ${most} SP and ${most * IP_PER_SP} IP`, values: { sp: String(most), ip: '' } };
  return sp < 1
    ? { label: 'Set your SP', action: 'recount', values: { counter: 'sp' } }
    : { label: 'Instress first', action: 'instress' };
}

/** A sprig's bonus to a spell of this Cycle, before the DrL cap. Undefined if the sprig cannot be used for it. */
function bonusFor({ cycle, bonus = 0 }: Sprig, spellCycle: string | undefined): number | undefined {
  if (spellCycle === undefined) return undefined;
  if (sameName(cycle, spellCycle)) return bonus;
  return cycle === MISTLETOE ? offCycleBonus(bonus) : undefined;
}

function describeSubtraction(subtracts: number, seconds?: number | false): string {
  return subtracts > 0 ? `subtracts ${subtracts}${seconds ? ` for ${seconds} s` : ''}` : 'subtracts nothing';
}

/** The sheet's spell that the form chooses or, as a card does, names. */
const spellOf = ({ spells }: DruidSheet, form: Pick<Form, 'peek'>) =>
  withId(spells, form.peek('spell') as string | undefined) ??
  spells.find(({ name }) => sameName(name, form.peek('name') as string | undefined));

export const cast = actionsFor<DruidSheet>()({
  title: ({ sheet }, { spell, name }) => `Cast ${withId(sheet.spells, spell)?.name || name || 'a spell'}`,
  tool: ['throw', spellThrow],
  inputs(actor, given) {
    const cycle = withId(actor.sheet.spells, given.spell)?.cycle;
    const offered = (sprig: Sprig) =>
      sprig.id === given.sprig || cycle === undefined || bonusFor(sprig, cycle) !== undefined;
    return {
      spell: optional(itemInput(actor, 'spells', { label: 'Spell', lasts: 'target', none: 'Another' })),
      name: optional(nameInput({ label: 'Its name', lasts: 'target' })),
      sprig: optional(itemInput(actor, 'media', { label: 'Sprig', lasts: 'target', none: 'None', offered })),
      cycle: optional({ ...cycleInput(cyclesOf(actor.sheet)), label: 'The spell’s Cycle' }),
      period: whole({
        label: 'Protection Period',
        lasts: 'attempt',
        hint: 'In seconds',
        min: 1,
        max: 120,
        default: '1',
      }),
    };
  },
  traits: {
    drl: 'drl',
    fluency: 'fluency',
    'char-plus': 'char-plus',
    'char-minus': 'char-minus',
    capacity: 'capacity',
  },
  fills(actor, form, given) {
    const { sheet } = actor;
    const spell = spellOf(sheet, form as Form);
    const sprig = withId(sheet.media, form.peek('sprig'));
    const hasCapacity = 'capacity' in given ? !isBlank(given.capacity) : sheet.capacity !== undefined;
    const level = (form.peek('level' as never) as number | undefined) ?? spell?.level;
    const extendable = spell?.extendable;
    const study = spell && unfinishedStudy(spell);
    return {
      level: spell?.level,
      target: spell?.target ?? (extendable && level && counterspellTarget({ level, extendable }).target),
      'other-parameters': extendable && (-protectionMinus(form.peek('period') ?? 1).minus || undefined),
      learnt: study && learntRatio(study).ratio.toFraction(),
      cycle: spell?.cycle,
      medium: (sprig && bonusFor(sprig, form.peek('cycle') ?? spell?.cycle)) ?? '',
      cap: capFor(actor, level),
      ist: sheet.ist,
      'sp-breaks': sheet['sp-breaks'],
      'fatigue-breaks': sheet['fatigue-breaks'],
      ...(hasCapacity && repertoireOf(sheet)),
    };
  },
  firstTarget: ({ spells: [first] }) => (first ? { spell: first.id } : {}),
  target: { input: 'spell', otherwise: ['level'] },
  plan({ form, given, input, result, ...actor }) {
    const { sheet } = actor;
    const [spell, sprig] = [spellOf(sheet, form as Form), withId(sheet.media, form.peek('sprig'))];
    const cycle = form.peek('cycle');
    form.onlyIf(sheet.spells.length > 0, 'spell');
    form.onlyIf(!form.peek('spell') && form.peek('name') !== undefined, 'name');
    form.onlyIf(sheet.media.length > 0, 'sprig');
    form.onlyIf(Boolean(sprig) && spell?.cycle === undefined, 'cycle');
    if (!spell?.extendable && (form.peek('period') ?? 1) > 1) {
      const offer = { label: 'Cast without it', values: { period: '' } };
      form.refuse('period', 'Only a Counterspell that was learnt with a Protection Period has one.', offer);
    }
    form.onlyIf(Boolean(spell?.extendable), 'period');
    form.unfoldIf(sheet.spirit > 0, 'cap' as never);
    if (sprig && cycle === undefined) form.ask('cycle');
    else if (sprig && bonusFor(sprig, cycle) === undefined) {
      return {
        impossible: `${plantOf(sprig.cycle)} serves only the ${cycleName(sprig.cycle)} Cycle, and this is a ${cycleName(cycle)} spell.`,
        remedy: { label: 'Cast without it', values: { sprig: '' } },
      };
    }

    const [level, sp, ip] = [input('level'), input('sp'), input('ip')];
    if (level === undefined || sp === undefined || ip === undefined) return undefined;
    const [thrown, outcome] = [result('throw'), result('result')];
    const [cap, target] = [input('cap'), input('target')];
    const isNewCap = level <= sheet.spirit && cap !== undefined && cap !== capFor(actor, level);
    const counter =
      spell && isCounterspell(spell) && thrown?.value !== undefined && target !== undefined
        ? subtractionEffect({ throw: thrown.value, target })
        : undefined;
    // A minus that was typed without a Period leaves the Period unknown.
    const period = spell?.extendable && (!isBlank(given.period) || input('parameters') === 0) && form.peek('period');
    const what = spell?.name ?? form.peek('name') ?? `a level ${level} spell`;
    return {
      verb: 'Cast',
      story: `Cast ${what} (Throw ${formatNumber(thrown?.value ?? 0)}, ${outcome?.text?.toLowerCase()})`,
      effects: [
        spendEffect(sp, ip),
        sprig && { do: 'remove', list: 'media', id: sprig.id },
        isNewCap && { do: 'set', values: { [capName(sheet.spirit, level)]: cap } },
      ],
      also: [
        counter && describeSubtraction(counter.subtracts, period),
        isNewCap && `the spirit’s Maximum Throw at level ${level} stays ${cap}`,
        sprig && `the ${plantOf(sprig.cycle).replace(/^\w+$/, (plant) => plant.toLowerCase())} withers`,
      ],
      unfinished: !outcome || (sprig && cycle === undefined),
      cheaper: affordableRemedy(sheet),
      keepsTarget: true,
      warnings: [
        sheet.spirit > 0 &&
          level > sheet.spirit && {
            text: `The level ${sheet.spirit} spirit that follows you cannot produce a level ${level} spell. Another must be near.`,
            rule: 'druid/spirit-levels',
          },
      ],
    };
  },
});
