// What a long wait asks a druid. The rules give neither a calendar nor a rate at which SP come back.
import { flag, whole } from '../../calculator';
import { formatCount } from '../../text/format';
import type { Effect } from '../../journal/effects';
import type { Entry } from '../../journal/entries';
import { HOURS_A_DAY } from '../../journal/state';
import type { WaitQuestions } from '../../play/system';
import type { DruidSheet } from './system';

export const NEW_MOON: Effect = { do: 'event', name: 'new-moon' };

const lacksSp = ({ sp, 'sp-total': total = 0 }: DruidSheet) => sp < total;

export const LONG_WAIT: WaitQuestions<DruidSheet> = {
  inputs: {
    moons: whole({ label: 'New Moons', lasts: 'target', hint: 'How many passed?', min: 0, max: 100, default: '0' }),
    refill: flag({ label: 'Refill SP', lasts: 'target', hint: 'If your GM agrees' }),
  },
  asks: (sheet, hours) =>
    hours > HOURS_A_DAY
      ? [...(sheet.media.some(({ bonus }) => bonus) ? ['moons'] : []), ...(lacksSp(sheet) ? ['refill'] : [])]
      : [],
  plan(sheet, form) {
    const moons = Number(form.peek('moons') ?? 0);
    const refills = Boolean(form.peek('refill')) && lacksSp(sheet);
    return {
      effects: [...Array<Effect>(moons).fill(NEW_MOON), refills && { do: 'set', values: { sp: sheet['sp-total'] } }],
      also: [moons > 0 && `${formatCount(moons, 'New Moon')} (every sprig loses ${moons})`, refills && 'SP refilled'],
    };
  },
};

/** Two copies that answer for the same wait differently would each age the sprigs, so the sheet names the clash. */
export const claimMoons = ({ action, effects }: Entry) =>
  action === 'wait' && effects.some((effect) => effect.do === 'event')
    ? 'Two copies each counted New Moons'
    : undefined;
