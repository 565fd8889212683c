import { decimal, measure, whole } from '../../calculator';
import type { Input, InputBasics } from '../../calculator/input';
import type { Limits } from '../../calculator/inputs/whole';
import { HIGHEST_LEVEL } from '../levels';
import { IP_PER_SP, MOST_SP } from '../spell-cost';
import { formatNumber } from '../../text/format';

export const DRL = decimal({ label: 'Druid Level (DrL)', lasts: 'character', min: 0, max: 40 });
export const CHMOD = steppedDecimal({
  label: 'ChMod[Nt]',
  lasts: 'character',
  hint: 'Your modifier for Nt',
  min: -50,
  max: 50,
  default: '0',
});
export const IST = decimal({
  label: 'Seconds of IST',
  lasts: 'attempt',
  hint: 'Interspell Time still to run',
  min: 0,
  max: 600,
  default: '0',
});
export const SP_BREAKS = whole({
  label: 'SP break points',
  lasts: 'character',
  hint: 'Below ½, ¼, ⅛… of your SP',
  unusual: true,
  min: 0,
  max: 30,
  default: '0',
});

export const level = (label: string) => whole({ label, lasts: 'target', min: 1, max: HIGHEST_LEVEL });
export const spSpent = (follows: string) =>
  whole({ label: 'SP spent', lasts: 'attempt', hint: 'Spell Points', min: 0, max: MOST_SP, follows });
export const ipSpent = (follows: string) =>
  steppedDecimal(
    { label: 'IP spent', lasts: 'attempt', hint: 'Instress Points', min: 0, max: MOST_SP * IP_PER_SP, follows },
    measure,
  );

/** An input with whole-number − and + buttons that also accepts a fraction, which IP and a capped medium can have. */
export function steppedDecimal(options: InputBasics & Limits, createInput = decimal): Input<number> {
  const { allowed, parse } = createInput(options);
  return {
    ...whole(options),
    allowed,
    parse(text) {
      const parsed = parse(text);
      return 'value' in parsed ? { value: parsed.value.valueOf() } : parsed;
    },
  };
}

export const formatCost = (sp: number, ip: number, time?: string) =>
  [`${formatNumber(sp)} SP`, `${formatNumber(ip)} IP`, ...(time ? [time] : [])].join(', ');
