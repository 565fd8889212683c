import { flippedValue } from '../../content/flipped';
import type { SwitchName } from '../../lib/systems';

/**
 * The root's `data-switches` lists the saved choices, as in `rarity-from,list research,all`. These styles show the
 * matching text, so pins that are added later and printed pages need no script.
 */
export function switchStyles(name: SwitchName): string {
  const root = `[data-switches~="${name},${flippedValue(name)}"]`;
  return [
    `${root} [data-default="${name}"]{display:none}`,
    `${root} [data-flipped="${name}"]{display:inline}`,
    `${root} p[data-flipped="${name}"]{display:block}`,
  ].join('');
}
