import { isBlank, type Values } from '../calculator/input';
import type { Actions } from './action';

/** Extracts traits from a calculator's values, by reversing the `traits` of the action of that name. */
export function traitsIn(actions: Actions, tool: string, values: Values): Values {
  const pairs = Object.entries(actions[tool]?.traits ?? {});
  return Object.fromEntries(
    pairs.flatMap(([input, trait]) => (isBlank(values[input]) ? [] : [[trait, values[input]]])),
  );
}
