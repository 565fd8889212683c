import type { Change } from '../../../lib/calculator/changes';
import type { Field } from '../../../lib/calculator/form';
import type { Control, Input } from '../../../lib/calculator/input';
import type { RolledDie } from '../../../lib/dice/rolling';

/** Controls request a roll without `rollDie`. The form supplies that, and logs the roll. */
export type OnChange = (change: Exclude<Change, { kind: 'roll' }> | { kind: 'roll'; name: string }) => void;

/** The props of every control. Controls render these and report changes, and hold no state that affects a result. */
export interface ControlProps<Kind extends Control['kind'] = Control['kind']> {
  input: Input;
  control: Extract<Control, { kind: Kind }>;
  field: Field;
  text: string;
  /** The dice behind a total, if they were rolled or tapped here. */
  thrown?: readonly RolledDie[];
  /** For the element that carries the value. */
  attributes: { id: string; name: string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  /** `typed` is true for a keystroke, when the text may be incomplete. */
  onText(text: string, typed?: boolean): void;
  onChange: OnChange;
}
