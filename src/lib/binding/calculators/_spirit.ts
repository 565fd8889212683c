import { POW_DIE, type PowRange } from '../intensity';
import { type Lead, rollTotal, whole } from '../../calculator';
import type { Labelled, Values } from '../../calculator/input';
import { formatRange } from '../../text/format';

export const MOST_POW = 1000;

export const intensityInput = (basics: Labelled) => whole({ ...basics, lasts: 'target', min: 1, max: 100 });
export const powInput = (basics: Labelled) => whole({ ...basics, lasts: 'target', min: 0, max: MOST_POW });
export const skillInput = (basics: Labelled) =>
  whole({ ...basics, lasts: 'character', min: 0, max: 500, percent: true });
export const powRoll = rollTotal({ label: 'POW roll', dice: POW_DIE });

export const describeRange = (range: PowRange) => formatRange(range.min, range.max);

/** A lead to the command calculator. `known` passes on other inputs, such as the shaman's skill. */
export const commandLead = (pow: number, known: Values = {}): Lead => ({
  label: 'Command it',
  tool: 'command',
  values: { ...known, pow: String(pow) },
});
