// What the package runs. Its types are in exports.d.ts.
export { dice } from './dice';
export { formatNumber, formatOdds } from './format';
export { anima, binding, druid, shaman, summoning } from './systems';
