import { formatOdds, formatSigned } from '../text/format';
import type { Cell, Row, Table } from '../rules/table';
import { GHOST_DICE, GHOST_DIFFICULTY, OCCULT_FOR_GHOSTS, occultPenalty } from './ghosts';
import { COMPULSIONS, formatBand } from './mortals';
import { successDistribution } from './pool';

const DIFFICULTIES = [1, 2, 3, 4, 5];
const POOLS = Array.from({ length: 12 }, (_, index) => index + 1);

/** Omits the % sign, so that all five difficulties fit on a phone screen. */
const percentage = (odds: number) => formatOdds(odds).replace('%', '');

const modifierRow = (id: string, words: Cell, size: number): Row => ({ id, cells: [words, formatSigned(size)] });

export const TABLES: Table[] = [
  {
    id: 'summoning/pool-odds',
    caption: 'Odds of success (%) at difficulty 1 to 5',
    columns: ['Dice', ...DIFFICULTIES.map(String)],
    rows: POOLS.map((pool) => {
      const spread = successDistribution(pool);
      const odds = DIFFICULTIES.map((difficulty) =>
        difficulty > spread.max ? '–' : percentage(spread.atLeast(difficulty)),
      );
      return { id: String(pool), cells: [pool, ...odds] };
    }),
    note: 'Each column is a difficulty. A dash means that the pool cannot reach it.',
  },
  {
    id: 'summoning/compulsion',
    caption: 'How strongly the target is compelled',
    columns: ['Net successes', 'What the target does'],
    rows: COMPULSIONS.map((compulsion) => ({
      id: compulsion.id,
      cells: [formatBand(compulsion), `${compulsion.name}. ${compulsion.text}`],
    })),
    note: 'The three names are this site’s. Count what is left after resistance and distance; each effect holds until the next.',
    ruling: 'summoning/net-successes',
  },
  {
    id: 'summoning/ghost-dice',
    caption: 'Bonus dice for summoning a ghost',
    columns: ['The ritual has', 'Dice'],
    rows: [
      modifierRow('rites', 'Funeral chants from the ghost’s own society', GHOST_DICE.rites),
      modifierRow('animal', 'A live animal sacrificed', GHOST_DICE.animal),
      modifierRow(
        'human',
        { text: 'A human sacrificed, not added to an animal', ruling: 'summoning/better-sacrifice' },
        GHOST_DICE.human,
      ),
      modifierRow('kin', 'A relative’s fresh blood', GHOST_DICE.kin),
    ],
  },
  {
    id: 'summoning/ghost-difficulty',
    caption: 'The difficulty of summoning a ghost',
    columns: ['Circumstance', 'Difficulty'],
    rows: [
      { id: 'creation', cells: ['In Creation', GHOST_DIFFICULTY.creation] },
      { id: 'shadowland', cells: ['In a shadowland, or during Calibration', GHOST_DIFFICULTY.shadowland] },
      modifierRow(
        'century',
        { text: 'Each whole century since the death', ruling: 'summoning/whole-centuries' },
        GHOST_DIFFICULTY.century,
      ),
      { id: 'age-unknown', cells: ['Or, if you are unsure of its age', '+ its Essence'] },
      ...Array.from({ length: OCCULT_FOR_GHOSTS }, (_, occult) =>
        modifierRow(`occult-${occult}`, `The summoner has Occult ${occult}`, occultPenalty(occult)),
      ),
    ],
  },
];
