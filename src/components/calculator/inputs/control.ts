import type { Change } from '../../../lib/calculator/changes';
import type { Field } from '../../../lib/calculator/form';
import type { Control, Input } from '../../../lib/calculator/input';
import type { RolledDie } from '../../../lib/dice/rolling';

/** A control only asks for a roll. The form supplies the dice, and logs them. */
export type OnChange = (change: Exclude<Change, { kind: 'roll' }> | { kind: 'roll'; name: string }) => void;

/** What every control is given. A control draws this and reports changes; it keeps nothing that could reach a result. */
export interface ControlProps<Kind extends Control['kind'] = Control['kind']> {
  input: Input;
  control: Extract<Control, { kind: Kind }>;
  field: Field;
  text: string;
  /** The dice behind a total, if they were rolled or tapped here. */
  thrown?: readonly RolledDie[];
  /** For the element that carries the value. */
  attributes: { id: string; name: string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  /** `typed` is set while a key press may be only half of a value. */
  onText(text: string, typed?: boolean): void;
  onChange: OnChange;
}
