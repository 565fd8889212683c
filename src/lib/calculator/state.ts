import type { Calculator } from './calculator';
import type { Values } from './input';

export interface CalculatorState {
  name: string;
  calculator: Calculator;
  values: Values;
}
