import type { Values } from '../../lib/calculator/input';
import { formatDice } from '../../lib/dice/dice';
import type { Row, Table, TableRoll, TableWay } from '../../lib/rules/table';

/** All that a Roll button needs of its table. It travels in the page, so that a roll fetches no tables. */
export interface RollData extends TableRoll {
  caption: string;
  rows: Row['roll'][];
}

export function rollData({ caption, roll, rows }: Table): RollData | undefined {
  return roll && { caption, ...roll, rows: rows.map((row) => row.roll) };
}

/** The calculator that shows a roll again: the table's own, or else plain dice. */
export function reopening(
  { calculator }: TableRoll,
  way: TableWay,
  faces: readonly number[],
): { tool: string; values: Values } {
  return calculator
    ? { tool: calculator.name, values: { ...way.inputs, [calculator.facesInput]: faces.join(',') } }
    : { tool: 'dice', values: { dice: formatDice(way.dice), faces: faces.join(',') } };
}
