import { formatNumber } from '../../lib/format';

/** An input handler that refuses a longer text, where `maxlength` would silently cut a paste short. */
export function limitTo(longest: number) {
  return ({ currentTarget: field }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) =>
    field.setCustomValidity(field.value.length > longest ? `Use at most ${formatNumber(longest)} characters.` : '');
}
