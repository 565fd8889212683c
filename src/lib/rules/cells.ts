import { formatNumber } from '../text/format';
import type { Cell } from './table';

/** Enough for the longest figure that a source prints. */
const DECIMALS = 7;

/** Any cell in one shape: its words as shown, with its number or its link if it has one. */
export function readCell(cell: Cell): Extract<Cell, object> {
  if (typeof cell === 'object') return cell;
  return typeof cell === 'number' ? { text: formatNumber(cell, DECIMALS), value: cell } : { text: cell };
}
