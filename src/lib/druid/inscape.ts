import type { Worked } from '../rules/working';
import { type Exact, exact, formatExact } from './exact';

/** The cultures that a druid can be raised in, which are the columns of the Ic Table. */
export const CULTURES = {
  woodlands: 'Woodlands',
  mountains: 'Mountains',
  deserts: 'Deserts',
  icelands: 'Icelands',
  seas: 'Seas',
} as const;

export type Culture = keyof typeof CULTURES;

/** The Ic Table: each subject's typical Inscape to a druid of each culture. */
export const SUBJECTS = {
  mammals: { label: 'Mammals', woodlands: 8, mountains: 8, deserts: 7, icelands: 6, seas: 4 },
  reptiles: { label: 'Reptiles', woodlands: 6, mountains: 3, deserts: 7, icelands: 1, seas: 3 },
  birds: { label: 'Birds', woodlands: 5, mountains: 6, deserts: 4, icelands: 4, seas: 4 },
  fish: { label: 'Fish', woodlands: 4, mountains: 4, deserts: 1, icelands: 2, seas: 8 },
  insects: { label: 'Insects', woodlands: 3, mountains: 1, deserts: 4, icelands: 2, seas: 0.5 },
  trees: { label: 'Trees', woodlands: 5, mountains: 2.5, deserts: 2.5, icelands: 0, seas: 1 },
  plants: { label: 'Plants', woodlands: 4, mountains: 2, deserts: 2, icelands: 1, seas: 2 },
  organisms: { label: 'Organisms', woodlands: 0.5, mountains: 5, deserts: 1, icelands: 1, seas: 1 },
  'sand-dunes': { label: 'Sand dunes', woodlands: 0, mountains: 0, deserts: 5, icelands: 0, seas: 0 },
  'ice-crystals': { label: 'Ice crystals', woodlands: 0, mountains: 1, deserts: 0, icelands: 6, seas: 0 },
} as const satisfies Record<string, { label: string } & Record<Culture, number>>;

export type Subject = keyof typeof SUBJECTS;

const rule = 'druid/inscape';

export function typicalInscape({ culture, subject }: { culture: Culture; subject: Subject }): Worked & { ic: number } {
  const { label, [culture]: ic } = SUBJECTS[subject];
  const text = `Ic of ${label.toLowerCase()} to a druid of the ${CULTURES[culture]}`;
  return { ic, working: [{ text, value: formatExact(ic), rule }] };
}

/** `dx` is Dx(Ph), and `mn` is Mind: the average of the mental characteristics. */
export type Characteristics = Record<'st' | 'dx' | 'co' | 'bt' | 'mn', Exact>;

/** One specimen's own Inscape: (St + Dx + 2 × (Co + Bt + Mn)) ÷ 8. */
export function specimenInscape({ st, dx, co, bt, mn }: Characteristics): Worked & { ic: number } {
  const ic = exact(co).add(exact(bt)).add(exact(mn)).mul(2).add(exact(st)).add(exact(dx)).div(8).valueOf();
  const formatSum = (...figures: Exact[]) => figures.map(formatExact).join(' + ');
  const text = `Ic: (${formatSum(st, dx)} + 2 × (${formatSum(co, bt, mn)})) ÷ 8`;
  return { ic, working: [{ text, value: formatExact(ic), rule }] };
}
