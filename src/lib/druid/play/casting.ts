// The action that casts a spell, using the spells, sprigs and points on a druid's sheet.
import { optional } from '../../calculator';
import { isBlank } from '../../calculator/input';
import { formatNumber } from '../../text/format';
import { actionsFor, type Remedy } from '../../play/action';
import { toAmount } from '../../journal/amounts';
import type { Effect } from '../../journal/effects';
import { itemInput, withId } from '../../play/inputs';
import { sameName } from '../../journal/state';
import spellThrow from '../calculators/throw';
import { offCycleBonus } from '../media';
import { effectiveSp, IP_PER_SP } from '../spell-cost';
import { cycleInput, cycleName, MISTLETOE, plantOf } from './cycles';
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

export const cast = actionsFor<DruidSheet>()({
  title: ({ sheet }, { spell }) => `Cast ${withId(sheet.spells, spell)?.name ?? 'a spell'}`,
  tool: ['throw', spellThrow],
  inputs(actor, given) {
    const { spells, media } = actor.sheet;
    const cycle = withId(spells, given.spell)?.cycle;
    const offered = (sprig: Sprig) =>
      sprig.id === given.sprig || cycle === undefined || bonusFor(sprig, cycle) !== undefined;
    return {
      spell: optional(itemInput(actor, 'spells', { label: 'Spell', lasts: 'target', none: 'Another' })),
      sprig: optional(itemInput(actor, 'media', { label: 'Sprig', lasts: 'target', none: 'None', offered })),
      cycle: optional({ ...cycleInput([...spells, ...media].map(({ cycle }) => cycle)), label: 'The spell’s Cycle' }),
    };
  },
  traits: {
    drl: 'drl',
    fluency: 'fluency',
    'char-plus': 'char-plus',
    'char-minus': 'char-minus',
    capacity: 'capacity',
  },
  fills({ sheet }, form, given) {
    const spell = withId(sheet.spells, form.peek('spell'));
    const sprig = withId(sheet.media, form.peek('sprig'));
    const hasCapacity = 'capacity' in given ? !isBlank(given.capacity) : sheet.capacity !== undefined;
    return {
      level: spell?.level,
      target: spell?.target,
      cycle: spell?.cycle,
      medium: (sprig && bonusFor(sprig, form.peek('cycle') ?? spell?.cycle)) ?? '',
      cap: sheet.cap,
      ist: sheet.ist,
      'sp-breaks': sheet['sp-breaks'],
      'fatigue-breaks': sheet['fatigue-breaks'],
      ...(hasCapacity && repertoireOf(sheet)),
    };
  },
  target: { input: 'spell', otherwise: ['level'] },
  plan({ sheet, form, input, result }) {
    const [spell, sprig] = [withId(sheet.spells, form.peek('spell')), withId(sheet.media, form.peek('sprig'))];
    const cycle = form.peek('cycle');
    form.onlyIf(sheet.spells.length > 0, 'spell');
    form.onlyIf(sheet.media.length > 0, 'sprig');
    form.onlyIf(Boolean(sprig) && spell?.cycle === undefined, 'cycle');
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
    // The Maximum Throw belongs to the summoned spirit, so it is saved once and cleared when the spirit leaves.
    const cap = input('cap');
    const isNewCap = sheet.spirit > 0 && sheet.cap === undefined && cap !== undefined;
    const what = spell?.name ?? `a level ${level} spell`;
    return {
      verb: 'Cast',
      story: `Cast ${what} (Throw ${formatNumber(thrown?.value ?? 0)}, ${outcome?.text?.toLowerCase()})`,
      effects: [
        spendEffect(sp, ip),
        sprig && { do: 'remove', list: 'media', id: sprig.id },
        isNewCap && { do: 'set', values: { cap } },
      ],
      also: [
        isNewCap && `the spirit’s Maximum Throw stays ${cap}`,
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
