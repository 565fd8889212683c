const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\p{Cf}'’]|[-‐‑](?!-)|(?<=\d)[.,](?=\d))*/gu;

/** The words of a spoken order. "Don't", "well-worn" and "1,000" are one each; stray punctuation is none. */
export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}
