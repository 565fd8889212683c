import type { Values } from '../../lib/calculator/input';
import { formatDice } from '../../lib/dice/dice';
import type { Row, Table, TableRoll, TableWay } from '../../lib/rules/table';

/** The table data that a Roll button needs. It is embedded in the page, so that rolling loads no tables. */
export interface RollData extends TableRoll {
  caption: string;
  rows: Row['roll'][];
}

export function rollData({ caption, roll, rows }: Table): RollData | undefined {
  return roll && { caption, ...roll, rows: rows.map((row) => row.roll) };
}

/** The calculator and values that reproduce a roll: the table's own calculator, or else plain dice. */
export function calculatorForRoll(
  { calculator }: TableRoll,
  way: TableWay,
  faces: readonly number[],
): { tool: string; values: Values } {
  return calculator
    ? { tool: calculator.name, values: { ...way.inputs, [calculator.facesInput]: faces.join(',') } }
    : { tool: 'dice', values: { dice: formatDice(way.dice), faces: faces.join(',') } };
}
