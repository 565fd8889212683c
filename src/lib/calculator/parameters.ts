import type { Calculator } from './calculator';
import type { Option } from './input';

/** An input as other programs see it. */
export interface Parameter {
  name: string;
  label: string;
  /** Its limits, in words. */
  allowed: string;
  default?: string;
  /** In words, a default that depends on other inputs. */
  follows?: string;
  options?: Option[];
}

export function describeParameters({ inputs }: Calculator): Parameter[] {
  return Object.entries(inputs).map(([name, { label, allowed, default: fallback, follows, control }]) => ({
    name,
    label,
    allowed,
    default: fallback,
    follows,
    options: 'options' in control ? control.options?.slice() : undefined,
  }));
}
