import { choice, rollTotal, whole } from '../../calculator';
import { formatCount, formatList, formatSigned } from '../../text/format';
import { type Actions, actionsFor } from '../../play/action';
import { fractionOf, toAmount } from '../../journal/amounts';
import counterspellCalculator from '../calculators/counterspell';
import instressCalculator from '../calculators/instress';
import mediaCalculator from '../calculators/media';
import overlearnCalculator from '../calculators/overlearn';
import shapechangeCalculator from '../calculators/shapechange';
import summonCalculator from '../calculators/summon-spirit';
import { type Subject, SUBJECTS } from '../inscape';
import { type Harvest, mediumBonus } from '../media';
import { HEALING_DIE, SHAPECHANGE_DRL, shapechangeHealing } from '../shapechange';
import { cast, spendEffect, affordableRemedy } from './casting';
import { cycleInput, cyclesOf, plantOf } from './cycles';
import { learn, study } from './learning';
import { NEW_MOON } from './long-wait';
import { withoutCaps } from './maximum-throw';
import { needsDrl } from './refusals';
import { type AnimalForm, type DruidSheet, FORMS, repertoireOf } from './system';

const action = actionsFor<DruidSheet>();

const media = action({
  title: 'Harvest a sprig',
  tool: ['media', mediaCalculator],
  inputs: ({ sheet }) => ({ cycle: { ...cycleInput(cyclesOf(sheet), plantOf), label: 'Plant, by its Cycle' } }),
  hides: ['off-cycle'],
  traits: { drl: 'drl' },
  plan({ form, input, id }) {
    const [cycle, harvest] = [form.need('cycle')?.cycle, input<Harvest>('harvest')];
    if (!cycle || !harvest) return undefined;
    const harvested = { harvest, festival: input<boolean>('festival') };
    const [fresh, bonus] = [mediumBonus(harvested).bonus, mediumBonus({ ...harvested, moons: input('moons') }).bonus];
    return {
      verb: 'Keep',
      story: 'Gained a sprig',
      effects: [{ do: 'add', list: 'media', id, values: { cycle, bonus, fresh } }],
      also: [`${plantOf(cycle)} ${formatSigned(bonus)}`],
      keepsTarget: true,
    };
  },
});

const instress = action({
  title: 'Instress',
  tool: ['instress', instressCalculator],
  inputs: () => ({
    times: whole({ label: 'How many times', lasts: 'attempt', min: 0, max: 2000, default: '1' }),
    days: whole({ label: 'Days', lasts: 'attempt', min: 1, max: 10_000, default: '1' }),
  }),
  hides: ['days'],
  traits: { drl: 'drl', chmod: 'chmod', culture: 'culture' },
  fills: ({ sheet }) => ({ ist: sheet.ist, 'sp-breaks': sheet['sp-breaks'] }),
  plan({ form, input, result }) {
    const [each, times] = [result('each')?.value, form.need('times')?.times];
    if (each === undefined || times === undefined) return undefined;
    const isTypical = input('ic') === undefined && input('st') === undefined;
    const subject = isTypical ? SUBJECTS[input<Subject>('subject') as Subject].label.toLowerCase() : 'a specimen';
    return {
      verb: 'Instress',
      story: `Instressed ${subject}${times === 1 ? '' : ` ${formatCount(times, 'time')}`}`,
      effects: [{ do: 'adjust', values: { ip: toAmount(fractionOf(toAmount(each)).mul(times)) } }],
      keepsTarget: true,
    };
  },
});

const summon = action({
  title: 'Summon a spirit',
  tool: ['summon-spirit', summonCalculator],
  fills: ({ sheet }) => ({ ist: sheet.ist }),
  plan({ sheet, state, input, result }) {
    const [level, sp, ip] = [result('summoned')?.value, input('sp'), input('ip')];
    if (level === undefined || sp === undefined || ip === undefined) return undefined;
    const stays = fractionOf(state.values.ip).gt(fractionOf(toAmount(ip)));
    return {
      verb: 'Summon',
      story: 'Summoned',
      effects: [spendEffect(sp, ip), level > 0 && { do: 'set', values: { spirit: level, ...withoutCaps(state) } }],
      also: [
        level === 0
          ? 'no spirit comes'
          : `a level ${level} spirit ${stays ? 'follows' : 'comes, and leaves as your IP run out'}`,
      ],
      cheaper: affordableRemedy(sheet),
    };
  },
});

const dismiss = action({
  title: 'Dismiss the spirit',
  rule: 'druid/summoning-a-spirit',
  plan: ({ sheet: { spirit, name }, state }) =>
    spirit > 0
      ? {
          verb: 'Dismiss',
          story: `Dismissed the level ${spirit} spirit`,
          effects: [{ do: 'set', values: { spirit: 0, ...withoutCaps(state) } }],
        }
      : { impossible: `No spirit follows ${name}.` },
});

const shapechange = action({
  title: 'Shapechange',
  tool: ['shapechange', shapechangeCalculator],
  inputs: () => ({ form: choice<AnimalForm>({ label: 'Form', lasts: 'target', options: FORMS }) }),
  traits: { from: 'size' },
  // Rounded down, so that 24.99999 IP still need a roll.
  fills: ({ state }) => ({ ip: Math.max(0, fractionOf(state.values.ip).floor(6).valueOf()) }),
  plan({ sheet, form, result }) {
    if ((sheet.drl ?? 0) < SHAPECHANGE_DRL) return needsDrl(SHAPECHANGE_DRL, 'Shapechange', sheet);
    const chosen = form.need('form')?.form;
    if (!chosen) return undefined;
    if (sheet['forms-used'].includes(chosen)) {
      const left = (Object.keys(FORMS) as AnimalForm[]).filter((other) => !sheet['forms-used'].includes(other));
      const rest = left.length > 0 ? ` A ${formatList(left, 'or')} is still open.` : '';
      const remedy = left[0] && { label: `Become a ${left[0]}`, values: { form: left[0] } };
      return { impossible: `${sheet.name} cannot be a ${chosen} again until midnight.${rest}`, remedy };
    }
    const rolled = result('result');
    const works = result('odds')?.value === 100 || rolled?.tone === 'good';
    if (!works && !rolled) return void form.ask('attempt' as never);
    const heals = result('heals')?.text;
    return works
      ? {
          verb: 'Change',
          story: `Became a ${chosen}`,
          effects: [{ do: 'set', values: { [`${chosen}-day`]: { days: 0 }, shape: chosen } }],
          also: [heals && `${heals} of damage healed`, `no ${chosen} again until midnight`],
        }
      : {
          verb: 'Note the failure',
          story: `Failed to become a ${chosen}`,
          effects: [],
          warnings: [{ text: 'By a ruling, a change that fails does not use the form up.', rule: 'druid/shapechange' }],
        };
  },
});

const changeBack = action({
  title: 'Change back',
  rule: 'druid/shapechange',
  inputs: () => ({ roll: rollTotal({ label: 'Roll to heal', dice: HEALING_DIE }) }),
  plan({ sheet: { shape, name }, form }) {
    if (!shape) return { impossible: `${name} is not in an animal’s shape.` };
    const roll = form.need('roll')?.roll;
    return {
      verb: 'Change back',
      story: `Changed back from a ${shape}`,
      effects: [{ do: 'set', values: { shape: null } }],
      also: [roll !== undefined && `${shapechangeHealing({ roll }).percent}% of damage healed`],
      unfinished: roll === undefined,
    };
  },
});

const newMoon = action({
  title: 'New Moon',
  rule: 'druid/using-media',
  plan: () => ({
    verb: 'New Moon',
    story: 'A New Moon',
    effects: [NEW_MOON],
    also: ['every sprig loses 1'],
  }),
});

const overlearn = action({
  title: 'Overlearning',
  tool: ['overlearn', overlearnCalculator],
  traits: { drl: 'drl', capacity: 'capacity' },
  fills: ({ sheet }) => repertoireOf(sheet),
});

const counterspell = action({ title: 'Counterspell', tool: ['counterspell', counterspellCalculator] });

export default {
  throw: cast,
  instress,
  learn,
  study,
  media,
  'summon-spirit': summon,
  dismiss,
  shapechange,
  'change-back': changeBack,
  'new-moon': newMoon,
  overlearn,
  counterspell,
} satisfies Actions;
