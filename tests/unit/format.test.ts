import { expect, it } from 'vitest';
import { formatCount, formatNumber, formatOdds, formatRange, formatSigned } from '../../src/lib/text/format';

it.each([
  [formatNumber(1600), '1,600'],
  [formatNumber(1234.5678, 4), '1,234.5678'],
  [formatNumber(1.005), '1.01'],
  [formatNumber(-10.4167), '−10.42'],
  [formatNumber(-0.001), '0'],
  [formatSigned(0), '+0'],
  [formatSigned(-3), '−3'],
  [formatOdds(10 / 36), '27.8%'],
  [formatOdds(1), '100.0%'],
  [formatOdds(1e-30), '0.0%'],
  [formatRange(6, 10), '6–10'],
  [formatRange(-5, -2), '−5 to −2'],
  [formatCount(1, 'die', 'dice'), '1 die'],
])('writes %s', (written, expected) => expect(written).toBe(expected));
