/** The package's public face. The systems are separate games, so each has a namespace of its own. */
export * as anima from './anima';
export * as binding from './binding';
export * as dice from './dice';
export * as druid from './druid';
export * as shaman from './shaman';
export * as summoning from './summoning';
export { formatNumber, formatOdds } from './format';
export { SWITCHES, type SwitchName, type SwitchValue } from './switches';
export { type Cell, type Row, rowFor, type Table } from './table';
export { TABLES } from './tables';
export type { Parsed } from './typing';
export type { Impossible, RuleId, Step, Warning, Worked } from './working';
