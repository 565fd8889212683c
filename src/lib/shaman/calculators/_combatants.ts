import { type Form, whole } from '../../calculator';
import { MOST_COMBAT_MP } from '../limits';
import type { Combatants } from '../spirit-combat';
import { ABILITY_LEVELS } from './_resisting';

const POINTS = { min: 0, max: MOST_COMBAT_MP };
const TOP_UP = { hint: 'The fetch tops up to it', ...POINTS };

export const SHAMAN_INPUTS = {
  mp: whole({ label: 'Shaman’s MP', lasts: 'character', hint: 'At the start', ...POINTS }),
  enemy: whole({ label: 'Enemy’s MP', lasts: 'target', hint: 'At the start', ...POINTS }),
  fetch: whole({ label: 'Fetch’s MP', lasts: 'character', hint: 'Those you will draw', ...POINTS, default: '0' }),
  pow: whole({ label: 'Shaman’s POW', lasts: 'character', ...TOP_UP, follows: 'the shaman’s MP' }),
};

export const ABILITY_INPUTS = {
  defense: whole({ label: 'Spirit Defense', lasts: 'character', ...ABILITY_LEVELS }),
  mastery: whole({ label: 'Spirit Mastery', lasts: 'character', ...ABILITY_LEVELS }),
};

export const RIVAL_INPUTS = {
  'enemy-fetch': whole({ label: 'Rival’s fetch', lasts: 'target', hint: 'Its MP', ...POINTS, default: '0' }),
  'enemy-pow': whole({ label: 'Rival’s POW', lasts: 'target', ...TOP_UP, follows: 'the enemy’s MP' }),
  'enemy-defense': whole({ label: 'Rival’s Defense', lasts: 'target', ...ABILITY_LEVELS }),
  'enemy-mastery': whole({ label: 'Rival’s Mastery', lasts: 'target', ...ABILITY_LEVELS }),
};

export type CombatForm = Form<typeof SHAMAN_INPUTS & typeof ABILITY_INPUTS & typeof RIVAL_INPUTS>;

/** Sets each side's default POW, and refuses a side that has already lost. */
export function checkCombatants(form: CombatForm): void {
  for (const [mp, fetch, pow] of [
    ['mp', 'fetch', 'pow'],
    ['enemy', 'enemy-fetch', 'enemy-pow'],
  ] as const) {
    form.follow(pow, form.peek(mp));
    if (form.peek(mp) === 0 && (form.peek(fetch) === 0 || form.peek(pow) === 0))
      form.refuse(mp, 'At 0 MP a side has lost. Use 1 or more, or give a fetch to draw on and a POW to top up to.');
  }
}

export function readCombatants(form: CombatForm): Combatants | undefined {
  const shaman = form.need('mp', 'enemy') && form.need('mp', 'pow', 'fetch', 'defense', 'mastery');
  const rival = shaman && form.need('enemy', 'enemy-pow', 'enemy-fetch', 'enemy-defense', 'enemy-mastery');
  if (!shaman || !rival) return undefined;
  const {
    enemy: mp,
    'enemy-pow': pow,
    'enemy-fetch': fetch,
    'enemy-defense': defense,
    'enemy-mastery': mastery,
  } = rival;
  return { shaman, enemy: { mp, pow, fetch, defense, mastery } };
}
