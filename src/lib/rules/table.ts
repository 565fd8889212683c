import type { Dice } from '../dice/dice';
import { diceDistribution } from '../dice/dice-distribution';
import type { RuleId } from './working';

/** Text or a number. It may link to a rule, or name the ruling that it depends on. */
export type Cell = string | number | { text: string; value?: number; rule?: RuleId; ruling?: `${string}/${string}` };

export interface Row {
  /** Permanent and readable. The row's anchor is `<table>-<row>`, as in `rarity-list-hellion`. */
  id: string;
  /** On a roll table, the lowest and highest totals that pick this row. They are drawn as its first column. */
  roll?: readonly [low: number, high: number];
  cells: readonly Cell[];
}

export interface TableWay {
  label?: string;
  dice: Dice;
  /** The inputs that select this way of rolling in the table's calculator. */
  inputs?: Readonly<Record<string, string>>;
}

export interface TableRoll {
  /** What must be known before rolling, when there are several ways: "Attitude". */
  question?: string;
  ways: readonly TableWay[];
  /** The calculator that can carry on from a roll on this table, and its input that takes the faces. */
  calculator?: { name: string; facesInput: string };
}

export interface Table {
  /** Permanent: `<system>/<name>`. */
  id: `${string}/${string}`;
  caption: string;
  columns: readonly string[];
  rows: readonly Row[];
  roll?: TableRoll;
  note?: string;
  /** A ruling that every row depends on. The note must state it. */
  ruling?: `${string}/${string}`;
}

const covers = ({ roll }: Pick<Row, 'roll'>, total: number) =>
  roll !== undefined && roll[0] <= total && total <= roll[1];

/** The row for a total. Throws if there is none, which cannot happen with a validated table and its own dice. */
export function rowFor<R extends Pick<Row, 'roll'>>(rows: readonly R[], total: number): R {
  const row = rows.find((candidate) => covers(candidate, total));
  if (!row) throw new RangeError(`No row for a roll of ${total}`);
  return row;
}

/** Validates a table. Each message starts with the field at fault. */
export function tableFaults({ columns, rows, roll, note, ruling }: Table): string[] {
  const faults = rows.flatMap((row, index) => [
    ...(/^[a-z\d]+(-[a-z\d]+)*$/.test(row.id) ? [] : [`rows.${row.id}: an id is lower-case words and hyphens`]),
    ...(rows.findIndex(({ id }) => id === row.id) < index ? [`rows.${row.id}: the id is used twice`] : []),
    ...(row.cells.length === columns.length ? [] : [`rows.${row.id}: needs ${columns.length} cells`]),
  ]);
  if (ruling && !note) faults.push('note: state the ruling that the table rests on');
  const totals = new Set(roll?.ways.flatMap(({ dice }) => diceDistribution(dice).outcomes()));
  for (const total of totals) {
    const matches = rows.filter((row) => covers(row, total)).map(({ id }) => id);
    if (matches.length === 0) faults.push(`roll: no row for ${total}`);
    if (matches.length > 1) faults.push(`roll: ${total} is in rows ${matches.join(' and ')}`);
  }
  return faults;
}
