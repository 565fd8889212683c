import type { Table } from '../../rules/table';
import { describeNodeRow, NODE_ROLLS, type NodeRoll } from '../nodes';

function nodeTable(
  id: Table['id'],
  caption: string,
  column: string,
  nodeRoll: NodeRoll,
  textOverrides: Record<string, string> = {},
): Table {
  const { sides, rows } = nodeRoll;
  // Only the first table links to the calculator, whose input starts with the overall roll.
  const calculator = nodeRoll === NODE_ROLLS.overall ? { name: 'node', facesInput: 'rolls' } : undefined;
  return {
    id,
    caption,
    columns: [column],
    roll: { ways: [{ dice: { count: 1, sides } }], calculator },
    rows: rows.map((row) => ({ id: row.id, roll: row.roll, cells: [textOverrides[row.id] ?? describeNodeRow(row)] })),
  };
}

export const NODE_TABLES: Table[] = [
  nodeTable('shaman/node-affinities', 'Overall affinities', 'What to roll', NODE_ROLLS.overall, {
    combination: 'Roll here twice more, and keep both',
  }),
  nodeTable('shaman/node-elements', 'Element', 'Rune', NODE_ROLLS.element, {
    local: 'Local element: the strongest one nearby',
    subrune: `Roll here again with a d${NODE_ROLLS.subrune.sides}, and pick a subrune of that element`,
  }),
  nodeTable('shaman/node-powers', 'Power', 'Rune', NODE_ROLLS.power, {
    other: 'Other Rune: any at all, Power or not',
  }),
  nodeTable('shaman/node-forms', 'Form', 'Rune', NODE_ROLLS.form, {
    combination: 'Roll here twice more, and keep both',
  }),
];
