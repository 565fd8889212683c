/** What a calculator's declaration needs. */
export * from './answer';
export { defineCalculator } from './calculator';
export { type Chart, oddsChart, spreadChart } from './charts';
export type { Form } from './form';
export { forOneAttempt, optional } from './input';
export { choice, flag, rulingSwitch } from './inputs/choice';
export { decimal, measure, ratio } from './inputs/decimal';
export { faces } from './inputs/faces';
export { list } from './inputs/list';
export { rollTotal } from './inputs/roll-total';
export { diceSum } from './inputs/dice-sum';
export { phrase } from './inputs/phrase';
export { whole } from './inputs/whole';
