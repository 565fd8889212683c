import { formatSum, sumRange } from '../dice/sum';
import { formatRange, formatSigned } from '../text/format';
import type { Table } from '../rules/table';
import { ANCESTOR_SKILL_BASE, type AncestorPick, PICKS, POW_MULTIPLES } from './ancestor';
import { ATTITUDES, BINDING_COSTS } from './bind';
import { FETISH_COSTS } from './fetish';
import { POW_PER_INTENSITY, powRange } from './intensity';

const SKILL = `${ANCESTOR_SKILL_BASE}% + POW`;
/** The source gives Intensity and IRs only for this row. Earlier rows follow the ruling `binding-table-rows`. */
const PRINTED_BINDING_ROW = 4;
const STEP = formatSigned(POW_PER_INTENSITY);

const PICK_GIVES: Record<AncestorPick, string> = {
  skill: `One more skill, at ${SKILL}.`,
  discorporate: `The Discorporate skill, at POW × ${POW_MULTIPLES.discorporate}%.`,
  heroic: 'Any one whose skill requirements the ancestor meets.',
  spell: `One spell, at the highest Magnitude that the ancestor can memorise. If it lacks the Common Magic skill, it gains that too, at ${SKILL}.`,
  fetch: 'The ancestor is a shaman. Each characteristic of its fetch is the ancestor’s own, adjusted by 1d6−1d6.',
  ally: 'A spirit that matches the ancestor’s Intensity and comes within 1d3 combat rounds of its call. The ally is no ancestor, so it brings no allies of its own.',
};

export const TABLES: Table[] = [
  {
    id: 'binding/intensity',
    caption: 'POW at each Intensity',
    columns: ['Intensity', 'POW', 'Range', 'Average'],
    rows: [
      ...[1, 2, 3, 4].map((intensity) => {
        const { dice, min, max, average } = powRange({ intensity });
        return { id: String(intensity), cells: [intensity, formatSum(dice), formatRange(min, max), average] };
      }),
      { id: 'each-more', cells: ['Each +1', STEP, STEP, STEP] },
    ],
    note: 'Averages are rounded up.',
  },
  {
    id: 'binding/ancestor-picks',
    caption: 'What an ancestor can pick',
    columns: ['Pick', 'What it gives'],
    rows: Object.entries(PICKS).map(([id, name]) => ({ id, cells: [name, PICK_GIVES[id as AncestorPick]] })),
  },
  {
    id: 'binding/fetish-costs',
    caption: 'The price of a fetish',
    columns: ['Intensity', 'Improvement Rolls', 'Silver'],
    rows: FETISH_COSTS.map(({ intensity, irs, silver }) => ({
      id: String(intensity),
      cells: [intensity, irs, silver],
    })),
  },
  {
    id: 'binding/binding-costs',
    caption: 'Binding a spirit in downtime',
    columns: ['Intensity', 'Minimum skill', 'IRs', 'Silver'],
    rows: BINDING_COSTS.map(({ intensity, skill, irs, silver }) => ({
      id: String(intensity),
      cells: [
        intensity,
        `${skill}%`,
        intensity < PRINTED_BINDING_ROW ? { text: String(irs), value: irs, ruling: 'binding/binding-table-rows' } : irs,
        silver,
      ],
    })),
    note: 'The skill is Spirit Binding. IRs are Improvement Rolls.',
  },
  {
    id: 'binding/search-days',
    caption: 'Days of downtime to find a spirit',
    columns: ['Attitude', 'Days', 'Range'],
    rows: Object.entries(ATTITUDES).map(([id, { label, days }]) => {
      const { min, max } = sumRange(days);
      return { id, cells: [label, formatSum(days), formatRange(min, max)] };
    }),
  },
];
