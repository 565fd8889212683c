/** How numbers are written. Nothing else in the core rounds for display. */

const MINUS = '−';

/** Rounds to at most `decimals` places, with a true minus sign and commas between thousands. */
export function formatNumber(value: number, decimals = 2): string {
  // Most figures are small and whole, and a keystroke writes dozens of them.
  if (Number.isInteger(value) && value >= 0 && value < 1000 && decimals >= 0 && decimals <= 12)
    return String(value + 0);
  // Fifteen digits drop binary noise, so that 1.005 rounds as it is written.
  const scaled = Math.round(Number((Math.abs(value) * 10 ** decimals).toPrecision(15)));
  const [whole = '', fraction] = String(scaled / 10 ** decimals).split('.');
  const sign = value < 0 && scaled > 0 ? MINUS : '';
  return sign + whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

/** A modifier: +2, +0, −3. */
export function formatSigned(value: number, decimals = 2): string {
  const text = formatNumber(value, decimals);
  return text.startsWith(MINUS) ? text : `+${text}`;
}

/** A probability from 0 to 1, as a percentage to one decimal. */
export function formatOdds(probability: number): string {
  const text = formatNumber(probability * 100, 1);
  return `${text.includes('.') ? text : `${text}.0`}%`;
}

/** "7–12", or "7" when both ends are the same. */
export function formatRange(low: number, high: number): string {
  if (low === high) return formatNumber(low);
  return `${formatNumber(low)}${low < 0 ? ' to ' : '–'}${formatNumber(high)}`;
}

/** "1 die", "3 dice". */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  const text = formatNumber(count);
  return `${text} ${text === '1' ? one : many}`;
}

/** "a, b or c". */
export function formatList(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
