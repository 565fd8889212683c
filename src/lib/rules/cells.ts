import { formatNumber } from '../text/format';
import type { Cell } from './table';

/** Enough for the longest figure that a source prints. */
const DECIMALS = 7;

/** Normalizes a cell to its object form: the displayed text, with any number or link. */
export function readCell(cell: Cell): Extract<Cell, object> {
  if (typeof cell === 'object') return cell;
  return typeof cell === 'number' ? { text: formatNumber(cell, DECIMALS), value: cell } : { text: cell };
}
