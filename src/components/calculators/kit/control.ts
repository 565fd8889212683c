import type { Field, Offer } from '../../../lib/calculator/form';
import type { Control, Input } from '../../../lib/calculator/input';
import type { RolledDie } from '../../../lib/dice/rolling';

/** A roll, or a part of one, for its input. */
export interface Thrown {
  text: string;
  /** It adds to or mends the dice already there, and is no new attempt. */
  continues?: boolean;
  /** The dice, when the site rolled them, for the log. */
  dice?: RolledDie[];
}

/** What the controls can do to a calculator. */
export interface Changes {
  /** `typed` is set while a key press may be only half of a value. */
  edit(name: string, text: string, typed?: boolean): void;
  roll(name: string, thrown: Thrown): void;
  /** Sets several values, in a way that can be undone. */
  replace(offer: Offer): void;
}

/** What every control is given. */
export interface ControlProps<Kind extends Control['kind'] = Control['kind']> {
  input: Input;
  control: Extract<Control, { kind: Kind }>;
  field: Field;
  text: string;
  /** For the element that carries the value. */
  attributes: { id: string; name: string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  onText(text: string, typed?: boolean): void;
  onRoll(thrown: Thrown): void;
}
