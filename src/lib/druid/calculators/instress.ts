import { type Chart, choice, decimal, defineCalculator, figure, type Form, optional, whole } from '../../calculator';
import { CULTURES, specimenInscape, type Subject, SUBJECTS, typicalInscape } from '../inscape';
import { instressCoefficient, instressGain, instressTotal } from '../instress';
import { formatNumber } from '../../text/format';
import { CHMOD, DRL, IST, SP_BREAKS } from './_inputs';

const CHARACTERISTICS = ['st', 'dx', 'co', 'bt', 'mn'] as const;
/** The total has almost stopped growing after a week. */
const CHARTED_DAYS = { fewest: 7, most: 14 };

const characteristic = (label: string, hint?: string) => decimal({ label, lasts: 'target', hint, min: 0, max: 200 });

const inputs = {
  drl: DRL,
  chmod: CHMOD,
  culture: choice({ label: 'Your culture', lasts: 'character', options: CULTURES }),
  subject: choice<Subject>({ label: 'What you instress', lasts: 'target', options: SUBJECTS }),
  times: whole({ label: 'Times a day', lasts: 'target', min: 0, max: 2000 }),
  days: whole({ label: 'Days', lasts: 'target', min: 1, max: 10_000 }),
  circs: decimal({
    label: 'Circs Mod',
    lasts: 'target',
    hint: 'How natural the place is',
    min: 0,
    max: 50,
    default: '1',
  }),
  ist: IST,
  'sp-breaks': SP_BREAKS,
  st: characteristic('St'),
  dx: characteristic('Dx(Ph)'),
  co: characteristic('Co'),
  bt: characteristic('Bt'),
  mn: characteristic('Mn', 'Average of the mental ones'),
  ic: optional(decimal({ label: 'Or type its Ic', lasts: 'target', min: 0, max: 200 })),
};

/** Uses a typed Ic if there is one, then the characteristics, then the Ic Table. */
function readInscape(form: Form<typeof inputs>) {
  const isFilledIn = (name: keyof typeof inputs) => form.peek(name) ?? form.fields[name].error;
  if (isFilledIn('ic')) {
    form.setAside('the Ic that you typed', 'culture', 'subject', ...CHARACTERISTICS);
    const ic = form.peek('ic')?.valueOf();
    return ic === undefined ? undefined : { ic, working: [] };
  }
  if (CHARACTERISTICS.some(isFilledIn)) {
    form.setAside('the specimen’s own Inscape', 'culture', 'subject');
    const specimen = form.need(...CHARACTERISTICS);
    return specimen && specimenInscape(specimen);
  }
  const typical = form.need('culture', 'subject');
  return typical && typicalInscape(typical);
}

function dailyTotalChart(each: number, times: number, days: number | undefined): Chart {
  const length = Math.min(Math.max(days ?? 0, CHARTED_DAYS.fewest), CHARTED_DAYS.most);
  const points = Array.from({ length }, (_, index) => {
    const { total } = instressTotal({ each, times, days: index + 1 });
    return { label: String(index + 1), size: total, text: formatNumber(total), marked: index + 1 === days };
  });
  return { title: 'IP just before midnight, day by day', shape: 'columns', points };
}

export default defineCalculator({
  title: 'Instress',
  summary: 'A druid, a place and a subject give the Instress Points gained each time, and how they build up over days.',
  aliases: ['gain ip', 'instress points', 'inscape', 'isc', 'midnight halving', 'appreciate nature'],
  rule: 'druid/instressing',
  inputs,
  folds: [
    { title: 'The place, and tiredness', inputs: ['circs', 'ist', 'sp-breaks'] },
    { title: 'One specimen’s own Inscape (Ic)', inputs: [...CHARACTERISTICS, 'ic'] },
  ],
  target: { input: 'subject', otherwise: ['ic', ...CHARACTERISTICS] },
  results: ['each', 'total', 'isc', 'ic', 'daily', 'ceiling'],
  example: { drl: '4.5', culture: 'woodlands', subject: 'birds', times: '20', days: '3' },
  presets: [
    {
      label: '250 IP in a day',
      values: { drl: '7', chmod: '3', culture: 'woodlands', subject: 'trees', times: '50', days: '1' },
    },
    {
      label: 'For a week',
      values: { drl: '7', chmod: '3', culture: 'woodlands', subject: 'trees', times: '50', days: '7' },
    },
  ],
  answer(form) {
    const druid = form.need('drl', 'chmod');
    const skill = druid && instressCoefficient(druid);
    const inscape = readInscape(form);
    const place = form.need('circs', 'sp-breaks', 'ist');
    const gain =
      skill &&
      inscape &&
      place &&
      instressGain({ ...place, spBreaks: place['sp-breaks'], ic: inscape.ic, isc: skill.isc });
    const schedule = form.need('times', 'days');
    const built = gain && schedule && instressTotal({ ...schedule, each: gain.each });
    const times = form.peek('times');

    return {
      results: [
        figure('each', 'IP each time', gain?.each, { main: true }),
        figure('total', 'IP built up', built?.total, { main: true }),
        figure('isc', 'Your IsC', skill?.isc, { decimals: 4 }),
        figure('ic', 'Its Inscape (Ic)', inscape?.ic),
        figure('daily', 'IP a day', built?.daily),
        figure('ceiling', 'Levels off at', built?.ceiling, { unit: ' IP' }),
      ],
      worked: [skill, inscape, gain, built],
      charts: () => [
        gain &&
          gain.each > 0 &&
          times !== undefined &&
          times > 0 &&
          dailyTotalChart(gain.each, times, form.peek('days')),
      ],
      leads: [druid && { label: 'Cast a spell', tool: 'throw', values: form.carry('drl', 'ist', 'sp-breaks') }],
    };
  },
});
