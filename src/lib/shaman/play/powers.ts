// Actions for the abilities that cost or give something, and for giving POW to the fetch.
import { choice, faces, type Form, whole } from '../../calculator';
import { readTotal, summed, totalInput } from '../../calculator/totals';
import type { Effect } from '../../journal/effects';
import { actionsFor, type Refusal } from '../../play/action';
import { formatCount } from '../../text/format';
import {
  ABILITIES,
  type AbilityId,
  BOOST_ROUNDS,
  CASTING_PER_LEVEL,
  RESURRECTION_HOURS,
  RESURRECTION_TIMES,
  SPIRIT_VISIBILITY,
} from '../abilities';
import cureCalculator from '../calculators/cure-disease';
import hideCalculator from '../calculators/hide-soul';
import { SPIRITS } from '../spirits';
import { addFoe, fillFoe, foeInput, offerFoes } from './foes';
import { levelOf, MOST_LEVELS, MOST_POINTS, type ShamanSheet } from './sheet';
import { adjustCounters, lowMpRemedy, MP_SOURCE, refuseWithout, spendMp, spendPow } from './spending';

const action = actionsFor<ShamanSheet>();

/** Returns a refusal if the shaman lacks the ability or spends more than 1 MP per level. */
function checkAbilityLevel(sheet: ShamanSheet, ability: AbilityId, mp = 0): Refusal | undefined {
  const [level, { name }] = [levelOf(sheet, ability), ABILITIES[ability]];
  if (level === 0) return refuseWithout(sheet, ability);
  const remedy = { label: `Spend ${level} MP`, values: { mp: String(level) } };
  return mp > level ? { impossible: `${name} ${level} allows ${level} MP at most.`, remedy } : undefined;
}

export const hide = action({
  title: 'Hide Soul',
  tool: ['hide-soul', hideCalculator],
  inputs: (actor) => ({ ...foeInput(actor), from: MP_SOURCE }),
  order: ['foe', 'mp', 'enemy', 'from'],
  hidesLeads: true,
  fills: ({ sheet }, form) => ({
    level: levelOf(sheet, 'hide-soul') || undefined,
    ...fillFoe(sheet, form as Form, 'enemy'),
  }),
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, input, result }) {
    offerFoes(sheet, form as Form);
    const [mp, from, sight] = [input('mp'), form.need('from')?.from, result('result')?.text];
    const refusal = checkAbilityLevel(sheet, 'hide-soul', mp);
    if (refusal || mp === undefined || !from) return refusal;
    return {
      verb: 'Hide',
      story: 'Used Hide Soul',
      effects: [spendMp(from, mp)],
      also: [sight ? sight.toLowerCase() : `masks up to ${result('masks')?.text}`],
      cheaper: lowMpRemedy(sheet, from, mp),
    };
  },
});

export const cure = action({
  title: 'Cure Disease',
  tool: ['cure-disease', cureCalculator],
  inputs: () => ({ from: MP_SOURCE }),
  order: ['mp', 'pow', 'from'],
  fills: ({ sheet }) => ({ mp: levelOf(sheet, 'cure-disease') || undefined }),
  plan({ sheet, form, input, result, id }) {
    (form as Form).unfoldIf(true, 'mp');
    const [mp, pow, from] = [input('mp'), input('pow'), form.need('from')?.from];
    const refusal = checkAbilityLevel(sheet, 'cure-disease', mp);
    if (refusal || mp === undefined || !from) return refusal;
    const [rolled, bonus] = [result('result'), result('bonus')?.text];
    const isDrawnOut = rolled?.tone === 'good';
    return {
      verb: 'Lay on hands',
      story: 'Used Cure Disease',
      effects: [spendMp(from, mp), isDrawnOut && addFoe(id, { name: SPIRITS.disease.label, mp: pow, left: 0 })],
      also: [
        rolled && (isDrawnOut ? 'the spirit is drawn out' : 'the spirit stays'),
        bonus && `+${bonus} to the patient`,
      ],
      cheaper: lowMpRemedy(sheet, from, mp),
    };
  },
});

export const showSpirit = action({
  title: 'Show Spirit',
  rule: 'shaman/show-spirit',
  inputs: () => ({
    mp: whole({ label: 'MP spent', lasts: 'target', hint: '1 a level at most', min: 1, max: MOST_LEVELS }),
    clarity: whole({
      label: 'Into visibility',
      lasts: 'target',
      min: 0,
      max: SPIRIT_VISIBILITY.length - 1,
      default: '0',
    }),
    from: MP_SOURCE,
  }),
  plan({ sheet, form }) {
    const refusal = checkAbilityLevel(sheet, 'show-spirit', form.peek('mp'));
    const use = form.need('mp', 'clarity', 'from');
    if (refusal || !use) return refusal;
    const { mp, clarity, from } = use;
    const view = SPIRIT_VISIBILITY[clarity] ?? '';
    if (clarity < mp) form.note('clarity', view);
    else form.refuse('clarity', `The first MP only makes spirits visible. Use 0 to ${mp - 1}.`);
    const pow = sheet['fetch-pow'];
    const radius = pow === undefined ? `${mp - clarity} × the fetch’s POW in metres` : `${(mp - clarity) * pow} m`;
    return {
      verb: 'Show them',
      story: 'Used Show Spirit',
      effects: [spendMp(from, mp)],
      also: [`within ${radius}`, view.replace(/^./, (first) => first.toLowerCase())],
      cheaper: lowMpRemedy(sheet, from, mp),
    };
  },
});

const BONUSES = { mp: 'MP', chance: 'Casting chance', spell: 'A spell' };

export const powerWithin = action({
  title: 'Power Within',
  rule: 'shaman/power-within',
  inputs: () => ({
    levels: whole({ label: 'Levels used', lasts: 'target', min: 1, max: MOST_LEVELS, default: '1' }),
    take: choice({ label: 'Take', lasts: 'target', options: BONUSES }),
    faces: faces({ label: 'Fatigue lost', hint: 'A d6 for each level', standIn: 'total' }),
    total: totalInput({ min: 1, max: MOST_LEVELS * 6 }),
  }),
  plan({ sheet, form }) {
    const [level, levels] = [levelOf(sheet, 'power-within'), form.need('levels')?.levels];
    if (level === 0) return refuseWithout(sheet, 'power-within');
    if (levels && levels > level) {
      const remedy = { label: `Use ${level}`, values: { levels: String(level) } };
      return { impossible: `${sheet.name} has ${formatCount(level, 'level')} of Power Within.`, remedy };
    }
    const take = form.need('take')?.take;
    const fatigue = readTotal(form, levels ? summed({ count: levels, sides: 6 }) : undefined)?.total;
    if (!levels || !take || fatigue === undefined) return undefined;
    const boost = levels * CASTING_PER_LEVEL;
    const gains: Record<typeof take, [Effect, string?]> = {
      mp: [adjustCounters({ mp: fatigue })],
      chance: [{ do: 'set', values: { boost } }, `+${boost}% to cast for ${BOOST_ROUNDS} rounds`],
      spell: [{ do: 'set', values: { lent: levels } }, `any ${levels}-point spell as the next casting`],
    };
    const [effect, words] = gains[take];
    return {
      verb: 'Draw on it',
      story: 'Used Power Within',
      effects: [effect],
      also: [words, `lose ${formatCount(levels, 'hit point')} and ${fatigue} fatigue`],
    };
  },
});

export const selfResurrection = action({
  title: 'Self-Resurrection',
  rule: 'shaman/self-resurrection',
  inputs: () => ({
    points: whole({
      label: 'POW spent',
      lasts: 'attempt',
      hint: 'To heal up to 1 hit point',
      min: 1,
      max: MOST_POINTS,
    }),
    from: { ...MP_SOURCE, label: 'Whose POW', default: 'self' },
  }),
  spends: ['pow', 'fetch-pow'],
  plan({ sheet, form }) {
    const level = Math.min(levelOf(sheet, 'self-resurrection'), RESURRECTION_TIMES.length);
    if (level === 0) return refuseWithout(sheet, 'self-resurrection');
    const use = form.need('points', 'from');
    const hours = RESURRECTION_HOURS[level - 1];
    return (
      use && {
        verb: 'Return from the dead',
        story: 'Returned from the dead',
        effects: [spendPow(use.from, use.points), hours !== undefined && { do: 'wait', hours }],
        also: [hours === undefined && `takes ${RESURRECTION_TIMES[level - 1]?.replace('Your', 'your')}`],
      }
    );
  },
});

export const sacrifice = action({
  title: 'Give POW to the fetch',
  rule: 'shaman/fetch',
  inputs: () => ({ points: whole({ label: 'POW given', lasts: 'attempt', min: 1, max: MOST_POINTS }) }),
  spends: ['pow', 'fetch-pow'],
  plan({ sheet, form }) {
    const points = form.need('points')?.points;
    if (sheet['fetch-pow'] === undefined) {
      const remedy = { label: 'Enter it', action: 'set' };
      return { impossible: 'The sheet needs the fetch’s POW first, even if it is 0.', remedy };
    }
    if (!points) return undefined;
    if (sheet['fetch-pow'] + points > MOST_POINTS)
      return { impossible: `A sheet holds a POW of ${MOST_POINTS} at most.` };
    return {
      verb: 'Sacrifice',
      story: 'Gave POW to the fetch',
      effects: [spendPow('self', points), spendPow('fetch', -points)],
    };
  },
});
