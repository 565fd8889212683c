import type { Values } from '../../lib/calculator/input';
import { SWITCHES } from '../../lib/switches';
import type { Stored } from './format';
import { save } from './save';

/** The reader's saved choices, without any that this build does not know. */
export function savedSwitches(data: Stored | undefined): Values {
  return Object.fromEntries(
    Object.entries(SWITCHES).flatMap(([name, { options }]) => {
      const value = data?.switches[name];
      return value && Object.hasOwn(options, value) ? [[name, value]] : [];
    }),
  );
}

/** A flip is the table's ruling from now on, so a pin that had a setting of its own gives it up. */
export function saveSwitch(name: string, value: string): Promise<boolean> {
  dispatchEvent(new CustomEvent('ruling-chosen', { detail: { [name]: value } }));
  return save((data) => ({
    ...data,
    switches: { ...data.switches, [name]: value },
    pins: data.pins.map((pin) => ('values' in pin ? { ...pin, values: { ...pin.values, [name]: undefined } } : pin)),
  }));
}
