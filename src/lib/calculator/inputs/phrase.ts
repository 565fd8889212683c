import { declareInput, type Input, type InputBasics } from '../input';

/** The user's own words, kept as typed. */
export function phrase({ most = 300, ...basics }: InputBasics & { most?: number }): Input<string> {
  return declareInput(basics, { kind: 'text', keyboard: 'text', wide: true }, `up to ${most} characters`, (text) =>
    text.length <= most ? text.trim() : undefined,
  );
}
