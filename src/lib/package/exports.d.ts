// A guard changes no signature, so exports.js takes the core's own types. Inferred from the guards,
// they would lose their doc comments and the types within each namespace.
export * as anima from '../anima';
export * as binding from '../binding';
export * as dice from '../dice';
export * as druid from '../druid';
export * as shaman from '../shaman';
export * as summoning from '../summoning';
export { formatNumber, formatOdds } from '../format';
