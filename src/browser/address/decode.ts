/** Decodes part of a URL. Unlike `decodeURIComponent`, it does not throw on a stray `%`. */
export const decodeUrlPart = (part: string) =>
  new URLSearchParams(`text=${part.replace(/[+&]/g, encodeURIComponent)}`).get('text') ?? '';
