import { formatSigned } from '../../text/format';
import type { Cell, Row, Table } from '../../rules/table';
import { resistanceChance } from '../resistance';
import { formatBand, type Grade, gradeBands, gradeLimits, GRADES } from '../skill-roll';

const SAMPLE_CHANCES = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 150];
const GRADES_SHOWN: Grade[] = ['critical', 'special', 'fumble'];
/** The difference at which a resistance roll reaches its limit. */
const WIDEST_DIFFERENCE = 9;

/** A row for each result of a d100 roll. */
export function gradeRows(outcomes: Readonly<Record<Grade, Cell>>): Row[] {
  return (Object.keys(GRADES) as Grade[]).map((id) => ({ id, cells: [GRADES[id], outcomes[id]] }));
}

function gradesRow(chance: number): Row {
  const bands = gradeBands(gradeLimits(chance));
  const rolls = GRADES_SHOWN.map((shown) => bands.find(({ grade }) => grade === shown));
  return { id: `chance-${chance}`, cells: [`${chance}%`, ...rolls.map((band) => (band ? formatBand(band) : '–'))] };
}

function resistanceRow(difference: number): Row {
  const chance = `${resistanceChance(difference, 0)}%`;
  if (difference === 0) return { id: 'even', cells: ['0', chance] };
  const [sign, beyond] = difference < 0 ? ['minus', ' or less'] : ['plus', ' or more'];
  const size = Math.abs(difference);
  return {
    id: `${sign}-${size}`,
    cells: [formatSigned(difference) + (size === WIDEST_DIFFERENCE ? beyond : ''), chance],
  };
}

export const ROLL_TABLES: Table[] = [
  {
    id: 'shaman/roll-grades',
    caption: 'Criticals, specials and fumbles at sample chances',
    columns: ['Chance', ...GRADES_SHOWN.map((grade) => GRADES[grade])],
    rows: SAMPLE_CHANCES.map(gradesRow),
  },
  {
    id: 'shaman/resistance',
    caption: 'The resistance roll',
    columns: ['Active − passive', 'Chance'],
    rows: Array.from({ length: 2 * WIDEST_DIFFERENCE + 1 }, (_, index) => resistanceRow(index - WIDEST_DIFFERENCE)),
  },
];
