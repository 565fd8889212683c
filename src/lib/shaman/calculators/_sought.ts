import { choice, diceSum, flag, type Form, optional, rulingSwitch, whole } from '../../calculator';
import { type DiceSum, formatSum } from '../../dice/sum';
import { type Difficulty, listedDifficulty, spiritDifficulty, difficultyDiceError } from '../difficulty';
import { RARITIES } from '../rarity';
import { SPIRITS } from '../spirits';
import type { Impossible } from '../../rules/working';
import { RARITY_FROM } from '../switches';

/** The inputs that describe the spirit: either a row of the rarity list, or dice and a rarity. */
export const SPIRIT_INPUTS = {
  spirit: optional(
    choice({
      label: 'Spirit',
      lasts: 'target',
      options: SPIRITS,
      none: 'One of your own, by its dice',
    }),
  ),
  rarity: choice({ label: 'Rarity', lasts: 'target', options: RARITIES }),
  size: whole({ label: 'Size', lasts: 'target', hint: 'Its d6s of POW, spell points or SIZ', min: 1, max: 100 }),
  modifier: whole({ label: 'Nymph modifier', lasts: 'target', hint: 'Not listed: the GM’s call', min: 0, max: 200 }),
  dice: diceSum({ label: 'Its MP dice', lasts: 'target', hint: 'Or POW dice, as 3d6+6' }),
};

export const SEARCH_MP = whole({
  label: 'MP spent',
  lasts: 'attempt',
  hint: 'Magic points: +1% each',
  min: 0,
  max: 1000,
  default: '0',
});

export const MODIFIER_INPUTS = {
  vicinity: whole({
    label: 'Vicinity',
    lasts: 'target',
    hint: '−1 easier, 1 or 2 harder',
    min: -1,
    max: 2,
    default: '0',
  }),
  strange: flag({ label: 'Strange feature', lasts: 'target', hint: 'One level rarer' }),
  weaker: flag({ label: 'Weaker form', lasts: 'target', hint: 'One level rarer' }),
  affinity: flag({ label: 'Spirit Affinity', lasts: 'target', hint: 'Multiplier −1' }),
  difficulty: optional(
    whole({ label: 'Own difficulty', lasts: 'target', hint: 'The GM’s, in place of all these', min: 0, max: 10_000 }),
  ),
  'rarity-from': rulingSwitch(RARITY_FROM),
};

type SoughtForm = Form<typeof SPIRIT_INPUTS & typeof MODIFIER_INPUTS>;

/** A difficulty that the GM has set has no rarity or multiplier. */
type SoughtDifficulty = Pick<Difficulty, 'difficulty' | 'working'> & Partial<Difficulty>;

/** Shows only the inputs that this spirit needs, and returns its difficulty once they are filled in. */
export function soughtDifficulty(form: SoughtForm): SoughtDifficulty | Impossible | undefined {
  const typed = form.peek('dice');
  const diceError = typed && difficultyDiceError(typed);
  if (diceError) form.refuse('dice', diceError);

  const spirit = form.peek('spirit');
  const dice = form.peek('dice');
  const row = spirit && !dice ? SPIRITS[spirit] : undefined;
  form.unfoldIf(!spirit, 'dice');
  form.onlyIf(!spirit, 'rarity');
  form.onlyIf(Boolean(row?.per), 'size');
  form.onlyIf(row?.modifier === 'unknown', 'modifier');
  if (spirit && dice) {
    form.note('dice', 'These replace the listed spirit’s own', { label: 'Use the list’s', values: { dice: '' } });
  }

  const own = form.need('difficulty');
  if (own?.difficulty !== undefined) {
    form.setAside('the GM’s difficulty', 'rarity', 'modifier', 'vicinity', 'strange', 'weaker', 'affinity');
    const step = {
      text: 'The GM’s own difficulty',
      value: String(own.difficulty),
      rule: 'shaman/spirit-difficulty',
    } as const;
    return { difficulty: own.difficulty, working: [step] };
  }
  const modifiers = own && form.need('spirit', 'strange', 'weaker', 'vicinity', 'affinity');
  if (!spirit) {
    const custom = form.need('dice', 'rarity');
    return modifiers && custom && spiritDifficulty({ ...modifiers, ...custom });
  }
  const sized = row?.per ? form.need('size') : row?.modifier === 'unknown' ? form.need('modifier') : {};
  const from = form.need('rarity-from')?.['rarity-from'];
  if (!modifiers || !sized || !from || form.fields.dice.error) return undefined;
  return listedDifficulty({ ...modifiers, ...sized, spirit, dice, from });
}

/** The spirit's MP dice, from the form or else from its row of the rarity list. */
export function soughtDice(form: SoughtForm): DiceSum | undefined {
  const [spirit, size] = [form.peek('spirit'), form.peek('size')];
  const row = spirit && SPIRITS[spirit];
  const sized: DiceSum | undefined =
    row?.per?.unit === 'd6 of POW' && size ? { terms: [{ count: size, sides: 6, sign: 1 }], bonus: 0 } : undefined;
  return form.peek('dice') ?? row?.dice ?? sized;
}

/** Returns a warning if the typed dice look like a mistake. They are still used, as the GM may choose any dice. */
export function diceWarning(form: SoughtForm): string | undefined {
  const [spirit, dice] = [form.peek('spirit'), form.peek('dice')];
  if (!dice) return undefined;
  if (dice.terms.length === 0)
    return `There are no dice in “${formatSum(dice)}”, so it counts as a bonus alone. Dice read as 3d6.`;
  const fixed = spirit === 'bad-man' && SPIRITS[spirit].dice;
  return fixed && formatSum(fixed) !== formatSum(dice)
    ? `The Bad Man always has POW ${formatSum(fixed)}. This difficulty is for ${formatSum(dice)}.`
    : undefined;
}
