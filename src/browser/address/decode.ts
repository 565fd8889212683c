/** Part of an address, as text. Unlike `decodeURIComponent`, this bears a stray `%`. */
export const decoded = (part: string) =>
  new URLSearchParams(`text=${part.replace(/[+&]/g, encodeURIComponent)}`).get('text') ?? '';
