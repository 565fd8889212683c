import type { Field } from '../../../lib/calculator/form';
import type { Control, Input } from '../../../lib/calculator/input';
import type { RolledDie } from '../../../lib/dice/rolling';

/** What every control is given. */
export interface ControlProps<Kind extends Control['kind'] = Control['kind']> {
  input: Input;
  control: Extract<Control, { kind: Kind }>;
  field: Field;
  text: string;
  /** For the element that carries the value. */
  attributes: { id: string; name: string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  /** `typed` is set while a key press may be only half of a value. */
  onText(text: string, typed?: boolean): void;
  onRoll(text: string, dice: RolledDie[]): void;
}
