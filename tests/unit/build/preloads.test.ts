import { expect, it } from 'vitest';
import { withPreloads } from '../../../src/build/bundling';

const FILES = new Map([['dice', ['_astro/dice.js', '_astro/kit.js']]]);
const FRAME = '<div class="calculator-frame" data-calculator="dice">';

it.each(['/tools/dice/', '/anima/reaction/'])('%s links each of its calculator’s files, under the base', (address) => {
  expect(withPreloads({ address, html: `${FRAME}</div>` }, FILES, '/codex')).toBe(
    `${FRAME}<link rel="modulepreload" href="/codex/_astro/dice.js"><link rel="modulepreload" href="/codex/_astro/kit.js"></div>`,
  );
});

it.each(['/tools/', '/anima/demons/'])('%s, with no calculator, is left alone', (address) => {
  expect(withPreloads({ address, html: '<h1>Title</h1>' }, FILES, '')).toBe('<h1>Title</h1>');
});

it('fails when a declaration has moved, so that its files are unknown', () => {
  expect(() => withPreloads({ address: '/anima/reaction/', html: FRAME }, new Map(), '')).toThrow(
    '/anima/reaction/ would not preload its calculator "dice": no script',
  );
});

it.each([
  ['/anima/reaction/', '<div class="calculator-frame wide" data-calculator="dice">'],
  ['/tools/dice/', '<section class="tool">'],
])('fails on %s when the frame has become %s', (address, html) => {
  expect(() => withPreloads({ address, html }, FILES, '')).toThrow(
    `${address} would not preload its calculator "dice": its frame`,
  );
});
