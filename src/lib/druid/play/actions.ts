import { choice, optional, whole } from '../../calculator';
import { formatCount, formatList, formatNumber, formatSigned } from '../../text/format';
import { type Actions, actionsFor } from '../../play/action';
import { fractionOf, toAmount } from '../../journal/amounts';
import { withName } from '../../play/inputs';
import counterspellCalculator from '../calculators/counterspell';
import instressCalculator from '../calculators/instress';
import mediaCalculator from '../calculators/media';
import overlearnCalculator from '../calculators/overlearn';
import shapechangeCalculator from '../calculators/shapechange';
import summonCalculator from '../calculators/summon-spirit';
import { type Subject, SUBJECTS } from '../inscape';
import { type Harvest, mediumBonus } from '../media';
import { overlearning } from '../overlearning';
import { SHAPECHANGE_DRL } from '../shapechange';
import { cast, spendEffect, affordableRemedy } from './casting';
import { cycleInput, plantOf, standardCycle } from './cycles';
import { type AnimalForm, type DruidSheet, FORMS, repertoireOf, SPELL_FIELDS } from './system';

const action = actionsFor<DruidSheet>();

const cyclesOf = ({ spells, media }: DruidSheet) => [...spells, ...media].map(({ cycle }) => cycle);

const needsDrl = (drl: number, what: string, { name, drl: has }: DruidSheet) => ({
  impossible: `${what} takes DrL ${drl}, and ${name} has ${has === undefined ? 'none on the sheet' : formatNumber(has, 4)}.`,
  remedy: { label: 'Change the DrL', action: 'set' },
});

const learn = action({
  title: 'Learn a spell',
  rule: 'druid/learning-spells',
  inputs: ({ sheet }) => ({ ...SPELL_FIELDS, cycle: optional(cycleInput(cyclesOf(sheet))) }),
  plan({ sheet, form, id }) {
    const standard = form.peek('command') ? standardCycle(form.peek('cycle')) : undefined;
    form.follow('name', standard && `${standard.name} Command`);
    form.follow('level', standard?.command.level);
    const spell = form.need('name', 'level', 'cycle', 'target', 'command');
    if (!spell) return undefined;
    const level = standard?.command.level ?? spell.level;
    if (spell.command && level > (sheet.drl ?? 0)) return needsDrl(level, `A level ${level} Command`, sheet);
    if (level !== spell.level) {
      form.refuse('level', `The ${standard?.name} Command is level ${level}.`, {
        label: `Use ${level}`,
        values: { level: '' },
      });
    }
    if (withName(sheet.spells, spell.name)) form.refuse('name', `${sheet.name} knows that spell already.`);

    const repertoire = repertoireOf({ spells: [...sheet.spells, { ...spell, id }] });
    const { capacity } = sheet;
    const penalty = capacity === undefined ? 0 : overlearning({ ...repertoire, capacity }).penalty;
    return {
      verb: 'Learn',
      story: 'Learnt',
      effects: [{ do: 'add', list: 'spells', id, values: spell }],
      also: [
        spell.name,
        `level ${level}`,
        penalty < sheet.penalty && `now ${formatSigned(penalty)} on every Throw for overlearning`,
      ],
    };
  },
});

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
      effects: [spendEffect(sp, ip), level > 0 && { do: 'set', values: { spirit: level, cap: null } }],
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
  plan: ({ sheet: { spirit, name } }) =>
    spirit > 0
      ? {
          verb: 'Dismiss',
          story: `Dismissed the level ${spirit} spirit`,
          effects: [{ do: 'set', values: { spirit: 0, cap: null } }],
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
          effects: [{ do: 'set', values: { [`${chosen}-day`]: { days: 0 } } }],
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

const newMoon = action({
  title: 'New Moon',
  rule: 'druid/using-media',
  plan: () => ({
    verb: 'New Moon',
    story: 'A New Moon',
    effects: [{ do: 'event', name: 'new-moon' }],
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
  media,
  'summon-spirit': summon,
  dismiss,
  shapechange,
  'new-moon': newMoon,
  overlearn,
  counterspell,
} satisfies Actions;
