import type { Calculator } from './calculator';
import type { Values } from './input';

/** A calculator as it stands, on any page. */
export interface CalculatorState {
  name: string;
  calculator: Calculator;
  values: Values;
}
