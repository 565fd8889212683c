import { formatNumber } from '../text/format';
import { type Parsed, tidy } from '../text/typing';
import { DICE_LIMITS } from './dice';
import { limitError } from './limits';
import { type DiceSum, type DiceTerm, formatSum } from './sum';

const UNREADABLE = { error: 'Type dice and numbers, added or subtracted, such as 3d6+6, 4d6kh3 or 2d6x10.' };
const TERM = /([+-])(?:(?:(\d+)x)?(\d*)d(\d+)(?:([KD])([HL])(\d+))?(?:X(\d+))?|(\d+))/g;
/** `kh3`, `dl1`, `, drop the lowest`, `keep highest 3`. A number that starts the next dice is not part of it. */
const KEEP =
  /(?<=\d),? ?(?:(k)(?:eep)?|drop|d(?= ?[hl]))(?: ?the)? ?(?:([hl])(?:igh|ow)?(?:est)?)?(?: ?(\d+)(?!\d|(x\d*)?d\d))?/g;
/** A link turns `drop lowest+2` into `drop lowest 2`. */
const DROP_THEN_NUMBER = /(?<!\d)((\d+) ?d\d+,? ?drop[a-z ]+est) (\d+)(?!\d|(x\d*)?d\d)/g;

/** Removes what a chat's dice bot needs around the dice: `/r`, `!roll`, `[[…]]` and a `# label`. */
export const withoutChatCommand = (typed: string) =>
  tidy(typed)
    .replace(/^[/!](?:gm)?r(?:oll)?(?![a-z]{2}) ?| ?#.*/g, '')
    .replace(/^\[\[ ?(.*?) ?]]$/, '$1');

/** Dice that the site does not roll, by what players call them. */
const UNSUPPORTED = {
  'Exploding dice': /[dw]\d+ ?(!|ie?\d|e(?![a-z])|x(?! ?\d))|explod/,
  Rerolls: /[dw]\d+ ?r[ro]?[<>=]*\d|reroll/,
  'Counted successes': /[dw]\d+ ?(t ?\d|[<>≥])/,
};

/** Normalizes spacing and spelling. In the output, K, D and X mark a keep, a drop and a trailing multiplier. */
function normalizeSpelling(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/(?<![a-z])w(?=[\d%])/g, 'd') // German dice are Würfel.
    .replace(/(?<=d\d+) d1(?!\d)/g, 'd1') // Nobody adds a die with one side, so this drops a die.
    .replace(/(?<=(\d+)d\d+)d(\d+)(?![\dd])/g, (same, count, drop) => (+drop < +count ? `dl${drop}` : same))
    .replace(/d ?(%|00(?!\d))/g, 'd100')
    .replace(/d (?=\d)/g, 'd')
    .replace(/ ?[x×*] ?/g, 'x')
    .replace(/(?<=keep |drop |the )(\d+) (highest|lowest)/g, '$2$1')
    .replace(DROP_THEN_NUMBER, (_, dice, count, number) => `${dice}1${Number(number) < count ? '?' : ' '}${number}`)
    .replace(KEEP, (words, keeps, end?: string, count?: string) =>
      end || count ? `${keeps ? 'K' : 'D'}${(end ?? (keeps ? 'h' : 'l')).toUpperCase()}${count ?? 1}` : words,
    )
    .replace(/([dHL]\d+)x/g, '$1X');
}

/** Rewrites dice as signed terms with no spaces: `3 d6 6` becomes `+3d6+6`. */
function signedTerms(text: string): string {
  return `+${text}`
    .replace(/ ?([+-]) ?/g, '$1')
    .replace(/(?<![dHLX\d])(\d+) d/g, '$1d')
    .replace(/ /g, '+') // A link turns a bare + into a space.
    .replace(/^\+\+/, '+')
    .replace(/\+-/g, '-');
}

/** Reads `(2d6+6)x2` or `2x(2d6+6)`, by multiplying each part of the sum. */
function parseBracketed(inner: string, times: number): Parsed<DiceSum> {
  const parsed = parseDice(inner);
  if (parsed.error !== undefined || times === 1) return parsed;
  if (times < 1 || times > DICE_LIMITS.bonus) return { error: `Multiply by 1 to ${formatNumber(DICE_LIMITS.bonus)}.` };
  const terms = parsed.value.terms.map((term) => ({ ...term, times: (term.times ?? 1) * times }));
  // Parsed again, so that every limit is checked in one place.
  return parseDice(formatSum({ terms, bonus: parsed.value.bonus * times }));
}

/** Reads dice as people type them: `3D6 + 6`, `d%`, `4d6kh3`, `3d6 drop lowest`, `(2d6+6)*2`, `/r 2W6 # damage`. */
export function parseDice(typed: string): Parsed<DiceSum> {
  const bare = withoutChatCommand(typed);
  const [unsupported] = Object.entries(UNSUPPORTED).find(([, pattern]) => pattern.test(bare)) ?? [];
  if (unsupported)
    return { error: `${unsupported} cannot be used here. Type a plain sum, such as 3d6+6.`, isUnderstood: true };
  const [, before = 1, inner, after = 1] = /^(?:(\d+) ?[x×*] ?)?\(([^()]*)\)(?: ?[x×*] ?(\d+))?$/.exec(bare) ?? [];
  if (inner) return parseBracketed(inner, Number(before) * Number(after));

  const text = normalizeSpelling(bare);
  if (/\d \d+ d/.test(text)) {
    return { error: 'That could be a bonus or a number of dice. Put + between the terms, as in 3d6+2d4.' };
  }
  if (/D.1\?\d/.test(text)) {
    return { error: 'That could be a bonus or a number to drop. Write 4d6 drop lowest + 2, or 4d6 drop 2 lowest.' };
  }
  const signed = signedTerms(text);
  if (signed.replace(TERM, '') !== '') return UNREADABLE;

  const terms: DiceTerm[] = [];
  let bonus = 0;
  for (const [, symbol, before = 1, dice, sides, verb, end, verbCount, after = 1, number] of signed.matchAll(TERM)) {
    const sign = symbol === '-' ? -1 : 1;
    const [count, times] = [Number(dice || 1), Number(before) * Number(after)];
    if (Number(number ?? times) > DICE_LIMITS.bonus)
      return { error: `A number can be ${formatNumber(DICE_LIMITS.bonus)} at most.` };
    if (number) {
      bonus += sign * Number(number);
      continue;
    }
    if (!times) return { error: 'Multiply by 1 or more.' };
    const term: DiceTerm = { count, sides: Number(sides), sign };
    const kept = verb === 'K' ? Number(verbCount) : count - Number(verbCount ?? 0);
    if (verb && !(kept >= 1 && kept <= count)) return { error: 'Keep at least 1 die, and no more than are rolled.' };
    if (kept < count) term.keep = { end: (verb === 'K') === (end === 'H') ? 'highest' : 'lowest', count: kept };
    if (times > 1) term.times = times;
    terms.push(term);
  }
  const error = limitError({ terms, bonus });
  return error ? { error } : { value: { terms, bonus } };
}
