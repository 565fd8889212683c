/** What a calculator's declaration needs. */
export * from './answer';
export { defineCalculator } from './calculator';
export type { Form } from './form';
export { optional } from './input';
export { choice, flag, list, rulingSwitch } from './inputs/choice';
export { decimal, ratio } from './inputs/decimal';
export { faces, rollTotal } from './inputs/rolls';
export { diceSum, phrase } from './inputs/text';
export { whole } from './inputs/whole';
