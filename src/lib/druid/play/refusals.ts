import { formatNumber } from '../../text/format';
import type { Refusal } from '../../play/action';
import type { DruidSheet } from './system';

export const needsDrl = (drl: number, what: string, { name, drl: has }: DruidSheet): Refusal => ({
  impossible: `${what} takes DrL ${drl}, and ${name} has ${has === undefined ? 'none on the sheet' : formatNumber(has, 4)}.`,
  remedy: { label: 'Change the DrL', action: 'set' },
});
