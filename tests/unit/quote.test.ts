import { expect, it } from 'vitest';
import { QUOTE_FORMATS } from '../../src/lib/quote';

const quote = { title: 'Nodes', lines: ['Roll 1d8.', 'Difficulty: 60'], url: 'https://example.org/a/?dice=3d6%2B6' };

it.each([
  ['Discord', '**Nodes**\n> Roll 1d8.\n> Difficulty: 60\n<https://example.org/a/?dice=3d6%2B6>'],
  ['BBCode', '[quote][b][url=https://example.org/a/?dice=3d6%2B6]Nodes[/url][/b]\nRoll 1d8.\nDifficulty: 60[/quote]'],
  ['Plain text', 'Nodes\nRoll 1d8.\nDifficulty: 60\nhttps://example.org/a/?dice=3d6%2B6'],
])('writes %s with its link', (format, text) => expect(QUOTE_FORMATS[format](quote)).toBe(text));

it.each(Object.keys(QUOTE_FORMATS))('mentions nobody in %s, in the text or the link', (format) => {
  const text = QUOTE_FORMATS[format]({
    title: '@here',
    lines: ['hi @everyone <@123>'],
    url: 'https://example.org/?q=@everyone',
  });
  expect(text).not.toMatch(/@\w/);
  expect(text).toContain('?q=%40everyone');
});

it('keeps typed Markdown as text in Discord', () => {
  const lines = ['**a** ||b|| [c](d) :e:\n# f', '- g', '1. h'];
  expect(
    QUOTE_FORMATS.Discord({ ...quote, lines })
      .split('\n')
      .slice(1, -1),
  ).toEqual([String.raw`> \*\*a\*\* \|\|b\|\| \[c\](d) \:e: \# f`, String.raw`> \- g`, String.raw`> 1\. h`]);
});

it('keeps typed tags as text in BBCode', () => {
  const text = QUOTE_FORMATS.BBCode({ ...quote, lines: ['[/quote][img]x[/img]'], url: 'https://example.org/?q=[b]' });
  expect(text.match(/\[\/?\w+/g)).toEqual(['[quote', '[b', '[url', '[/url', '[/b', '[/quote']);
});
