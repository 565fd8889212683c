import type { Die } from '../dice/rolling';
import { formatList } from '../text/format';
import { rowFor } from '../rules/table';
import type { Step, Worked } from '../rules/working';

export type NodeRollId = 'overall' | 'element' | 'subrune' | 'power' | 'form';

/** A row gives either a Rune or more rolls. */
export type NodeRow = { id: string; roll: readonly [low: number, high: number] } & (
  { rune: string; /** The GM must say which Rune it is. */ open?: boolean } | { rolls: readonly NodeRollId[] }
);

export interface NodeRoll {
  name: string;
  sides: number;
  rows: readonly NodeRow[];
}

const runes = (...names: string[]) =>
  names.map((rune, index) => ({ id: rune.toLowerCase(), roll: [index + 1, index + 1] as const, rune }));
const more = (face: number, id: string, ...rolls: NodeRollId[]): NodeRow => ({ id, roll: [face, face], rolls });

const ELEMENTS = runes('Dark', 'Water', 'Earth', 'Sky', 'Storm');
const LOCAL_ELEMENT = { id: 'local', roll: [6, 7], rune: 'Local element', open: true } as const;

/** The rolls that make up a node's affinities. */
export const NODE_ROLLS: Readonly<Record<NodeRollId, NodeRoll>> = {
  overall: {
    name: 'Overall',
    sides: 8,
    rows: [
      more(1, 'element', 'element'),
      more(2, 'power', 'power'),
      more(3, 'form', 'form'),
      more(4, 'element-power', 'element', 'power'),
      more(5, 'element-form', 'element', 'form'),
      more(6, 'power-form', 'power', 'form'),
      more(7, 'all-three', 'element', 'power', 'form'),
      more(8, 'combination', 'overall', 'overall'),
    ],
  },
  element: { name: 'Element', sides: 8, rows: [...ELEMENTS, LOCAL_ELEMENT, more(8, 'subrune', 'subrune')] },
  subrune: {
    name: 'Subrune',
    sides: 6,
    rows: [...ELEMENTS, { ...LOCAL_ELEMENT, roll: [6, 6] as const }].map((row) => ({
      ...row,
      rune: `${row.rune} subrune`,
      open: true,
    })),
  },
  power: {
    name: 'Power',
    sides: 10,
    rows: [
      ...runes('Change', 'Stasis', 'Harmony', 'Disorder', 'Life', 'Death', 'Truth', 'Illusion'),
      { id: 'other', roll: [9, 10], rune: 'Other Rune', open: true },
    ],
  },
  form: {
    name: 'Form',
    sides: 6,
    rows: [...runes('Beast', 'Chaos', 'Man', 'Plant', 'Spirit'), more(6, 'combination', 'form', 'form')],
  },
};

/** A row's Rune, or the rolls that it calls for. */
export function describeNodeRow(row: NodeRow): string {
  if ('rune' in row) return row.rune;
  const names = row.rolls.map((id) => NODE_ROLLS[id].name);
  return names[0] === names[1] ? `Roll ${names[0]} twice more` : `Roll ${formatList(names, 'and')}`;
}

export interface NodeRune {
  rune: string;
  /** The GM must name it: the local element, a subrune or an Other Rune. */
  open: boolean;
}

export interface SpiritNode extends Worked {
  /** The Runes so far, in the order rolled. Duplicates stay. */
  runes: NodeRune[];
  /** The next roll to make, or undefined when the node is complete. */
  next?: NodeRoll;
}

/** Resolves rolls depth first: follow-up rolls come before the next roll. The order is Element, Power, Form. */
function followRolls(faces: readonly number[]) {
  const pending: NodeRollId[] = ['overall'];
  const made = faces.map((face) => {
    const id = pending.shift();
    if (!id) throw new RangeError('The node was settled before its faces ran out');
    const row = rowFor(NODE_ROLLS[id].rows, face);
    if ('rolls' in row) pending.unshift(...row.rolls);
    return { roll: NODE_ROLLS[id], face, row };
  });
  return { made, next: pending[0] && NODE_ROLLS[pending[0]] };
}

/** Builds a node from die faces, given in the order rolled. */
export function rollNode({ faces }: { faces: readonly number[] }): SpiritNode {
  const { made, next } = followRolls(faces);
  return {
    runes: made.flatMap(({ row }) => ('rune' in row ? { rune: row.rune, open: row.open ?? false } : [])),
    next,
    working: made.map(({ roll, face, row }): Step => ({
      text: `${roll.name}: ${face} on the d${roll.sides}`,
      value: describeNodeRow(row),
      rule: 'shaman/nodes',
    })),
  };
}

/** The next die to roll after these faces, or undefined when the node is complete. */
export function nextNodeDie(faces: readonly number[]): Die | undefined {
  const { next } = followRolls(faces);
  return next && { sides: next.sides, purpose: next.name };
}

/** Applies the GM's names to the open Runes in order. A blank or missing name leaves the Rune as rolled. */
export function nameRunes(rolled: readonly NodeRune[], names: readonly string[]): string[] {
  const unused = [...names];
  return rolled.map(({ rune, open }) => (open && unused.shift()) || rune);
}
