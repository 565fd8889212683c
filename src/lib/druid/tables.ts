import type { Row, Table } from '../rules/table';
import { CASTING_SPEEDS, type CastingSpeed } from './casting-time';
import { CYCLES } from './cycles';
import { formatRatio } from './exact';
import { FESTIVAL_BONUS, type Harvest, HARVESTS, mediumBonus } from './media';
import { type Culture, CULTURES, SUBJECTS } from './inscape';
import { instressMultiplier } from './instress';
import { HIGHEST_LEVEL, usualSuccessThrow } from './levels';
import { LP_PER_PLUS, OLD_SPEECH_LP, oldSpeechPlus } from './old-speech';
import { baseCost, extraSpCost, type ExtraSpTable, IP_PER_SP } from './spell-cost';

const oneTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const levelRows = (cells: (level: number) => number[]): Row[] =>
  oneTo(HIGHEST_LEVEL).map((level) => ({ id: `level-${level}`, cells: [level, ...cells(level)] }));

function rowsOf<Id extends string, Value>(
  entries: Record<Id, Value>,
  cells: (value: Value, id: Id) => Row['cells'],
): Row[] {
  return (Object.keys(entries) as Id[]).map((id) => ({ id, cells: cells(entries[id], id) }));
}

function extraSpRows(table: ExtraSpTable, highestPlus: number): Pick<Table, 'columns' | 'rows'> {
  const rows = oneTo(highestPlus).map((plus) => {
    const sp = extraSpCost(plus, table);
    return { id: `plus-${plus}`, cells: [`+${plus}`, sp, sp * IP_PER_SP] };
  });
  return { columns: ['Plus', 'Extra SP', 'Extra IP'], rows };
}

const INSTRESS_DAYS = [...oneTo(18), 25];
/** The author cuts the Instress Table off at seven decimals, without rounding. */
const truncate = (figure: number) => Math.floor(figure * 1e7) / 1e7;

const LP_COLUMNS = oneTo(OLD_SPEECH_LP.fluent / LP_PER_PLUS).map((tens) => tens * LP_PER_PLUS);

const SPEED_EFFECTS: Record<CastingSpeed['id'], string> = {
  fingers: 'The fraction of a second is a ratio on the Throw. Moving the fingers is enough for Actions.',
  'no-actions': 'Actions may be left out, and so may any Material that is not essential.',
  thought: 'It counts as a Thought Spell, and need not be spoken.',
  reflex: 'It counts as a Reflex Spell, and need not be spoken.',
};

export const TABLES: Table[] = [
  {
    id: 'druid/spell-levels',
    caption: 'Base cost and casting time by Spell Level',
    columns: ['Spell Level', 'SP', 'IP', 'Seconds'],
    rows: levelRows((level) => {
      const { sp, ip, seconds } = baseCost(level);
      return [sp, ip, seconds];
    }),
  },
  {
    id: 'druid/inscape',
    caption: 'The Ic Table: typical Inscape by the druid’s culture',
    columns: ['Subject', ...Object.values(CULTURES)],
    rows: rowsOf(SUBJECTS, (subject) => [
      subject.label,
      ...(Object.keys(CULTURES) as Culture[]).map((culture) => subject[culture]),
    ]),
  },
  {
    id: 'druid/instress',
    caption: 'The Instress Table: IP held when gaining 1 IP a day',
    columns: ['Day', 'IP just before midnight'],
    rows: INSTRESS_DAYS.map((day) => ({ id: `day-${day}`, cells: [day, truncate(instressMultiplier(day))] })),
    note: 'Multiply by the IP that you gain in a day. Figures are cut off at seven decimals. Each is the total just before it halves.',
    ruling: 'druid/instress-table-timing',
  },
  {
    id: 'druid/cycles',
    caption: 'The four standard Spell Cycles',
    columns: ['Cycle', 'Concern', 'Medium, colour'],
    rows: rowsOf(CYCLES, ({ name, concern, medium, colour }) => [name, concern, `${medium}, ${colour.toLowerCase()}`]),
  },
  {
    id: 'druid/commands',
    caption: 'The four standard Druidic Commands',
    columns: ['Command', 'Spell Level', 'Succeeds on', 'Hours to learn'],
    rows: rowsOf(CYCLES, ({ name, command: { level, hours } }) => [name, level, usualSuccessThrow(level), hours]),
    note: 'These figures come from the author’s spell pages.',
  },
  {
    id: 'druid/media',
    caption: 'Each Cycle’s medium, and the best day to harvest it',
    columns: ['Plant', 'Cycle', 'Festival day'],
    rows: Object.values(CYCLES).map(({ medium, name, festival, date }) => ({
      id: medium.toLowerCase(),
      cells: [medium, name, `${festival}, ${date}`],
    })),
  },
  {
    id: 'druid/harvest-bonuses',
    caption: 'A medium’s bonus by how it was harvested',
    columns: ['Harvest', 'Bonus', 'On the festival day'],
    rows: rowsOf(HARVESTS, ({ label, bonus }, harvest: Harvest) => [
      label,
      bonus,
      mediumBonus({ harvest, festival: true }).bonus,
    ]),
    note: `The festival day adds ${FESTIVAL_BONUS}, but only to a medium that you harvest yourself. Without extra SP and IP, a casting can use no more than your Druid Level.`,
  },
  {
    id: 'druid/old-speech',
    caption: 'The plus from Old Speech, by Spell Level and Language Points (LP)',
    columns: ['Level', ...LP_COLUMNS.map((lp) => `${lp} LP`)],
    rows: levelRows((level) => LP_COLUMNS.map((fluency) => oldSpeechPlus({ level, fluency }))),
    note: `${OLD_SPEECH_LP.know} LP is Know (K), and ${OLD_SPEECH_LP.fluent} LP is Fluency (F).`,
  },
  {
    id: 'druid/extra-sp',
    caption: 'What each plus costs over the base cost',
    ...extraSpRows('current', 13),
    note: 'The table carries on in the same way.',
  },
  {
    id: 'druid/extra-sp-old',
    caption: 'The old table: what each plus used to cost',
    ...extraSpRows('old', 15),
    note: 'The table carries on in the same way.',
  },
  {
    id: 'druid/casting-speeds',
    caption: 'Casting in under a second',
    columns: ['Time', 'What changes'],
    rows: CASTING_SPEEDS.map(({ id, seconds }) => ({
      id,
      cells: [id === 'fingers' ? `Under ${seconds} s` : `${formatRatio(seconds)} s or less`, SPEED_EFFECTS[id]],
    })),
    note: 'The bands stack: each also has the effects of those above it. The minus for the seconds saved still applies.',
    ruling: 'druid/time-bands',
  },
];
