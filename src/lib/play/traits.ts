import { isBlank, type Values } from '../calculator/input';
import type { Actions } from './action';

/** Extracts traits from a calculator's values, by reversing the actions' `traits` mappings. */
export function traitsIn(actions: Actions, tool: string, values: Values): Values {
  const pairs = Object.values(actions).flatMap((action) =>
    action.tool?.[0] === tool ? Object.entries(action.traits ?? {}) : [],
  );
  return Object.fromEntries(
    pairs.flatMap(([input, trait]) => (isBlank(values[input]) ? [] : [[trait, values[input]]])),
  );
}
