import { POW_DIE, type PowRange } from '../../../lib/binding/intensity';
import { type Lead, rollTotal, whole } from '../../../lib/calculator';
import type { InputBasics } from '../../../lib/calculator/input';
import { formatRange } from '../../../lib/format';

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
