import { type Result, textResult, whole } from '../../calculator';

export const ABILITY_LEVELS = { hint: 'Levels of the ability', min: 0, max: 100, default: '0' };
export const MAGIC_ATTACK = whole({ label: 'Magic Attack', lasts: 'character', ...ABILITY_LEVELS });
export const SCORE = { min: 0, max: 1000 };

export function overcomeResult(isOvercome: boolean | undefined): Result {
  const [text, tone] = isOvercome ? (['Overcome', 'good'] as const) : (['Resisted', 'bad'] as const);
  return textResult('result', 'Result', isOvercome === undefined ? undefined : text, {
    main: true,
    ...(isOvercome !== undefined && { tone }),
  });
}
