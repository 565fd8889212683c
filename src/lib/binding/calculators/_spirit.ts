import { POW_DIE, type PowRange } from '../intensity';
import { type Lead, rollTotal, whole } from '../../calculator';
import type { InputBasics } from '../../calculator/input';
import { formatRange } from '../../format';

export const intensityInput = (basics: InputBasics) => whole({ ...basics, min: 1, max: 100 });
export const powInput = (basics: InputBasics) => whole({ ...basics, min: 0, max: 1000 });
export const skillInput = (basics: InputBasics) => whole({ ...basics, min: 0, max: 500, percent: true });
export const powRoll = rollTotal({ label: 'POW roll', dice: POW_DIE });

export const describeRange = (range: PowRange) => formatRange(range.min, range.max);

export const commandLead = (pow: number): Lead => ({
  label: 'Command it',
  tool: 'command',
  values: { pow: String(pow) },
});
