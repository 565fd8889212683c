import * as format from '../format';
import { guard, optional, whole } from './guard';

export const formatNumber = guard('formatNumber', format.formatNumber, {
  takes: ['value', 'decimals'],
  rules: { decimals: optional(whole(0, 15)) },
});
export const formatOdds = guard('formatOdds', format.formatOdds, { takes: ['probability'] });
