/** The package's public face. The systems are separate games, so each has a namespace of its own. */
export {
  calculate,
  type CalculatedResult,
  type Calculation,
  CALCULATORS,
  type CalculatorSummary,
} from './api/calculate';
export * as dice from './dice';
export { formatNumber, formatOdds } from './api/format';
export type { Entry } from './journal/entries';
export { type Acted, type Character, play } from './api/play';
export type { JournalLine } from './play/journal';
export type { Sheet } from './play/sheet';
export { SWITCHES, type SwitchName, type SwitchValue } from './systems';
export { type Cell, type Row, rowFor, type Table } from './rules/table';
export { TABLES } from './systems';
export type { Parsed } from './text/typing';
export type { Impossible, RuleId, Step, Warning, Worked } from './rules/working';

export * as anima from './anima';
export * as binding from './binding';
export * as druid from './druid';
export * as shaman from './shaman';
export * as summoning from './summoning';
