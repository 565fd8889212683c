import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { QUOTE_FORMATS, roomForLink } from '../../src/lib/share/quote';
import { shorten } from '../../src/lib/text/shorten';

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

it.each([
  ['Discord', '**Nodes**\n> Roll 1d8.'],
  ['BBCode', '[quote][b]Nodes[/b]\nRoll 1d8.[/quote]'],
  ['Plain text', 'Nodes\nRoll 1d8.'],
])('writes %s with no link', (format, text) =>
  expect(QUOTE_FORMATS[format]({ title: 'Nodes', lines: ['Roll 1d8.'] })).toBe(text),
);

it.each([
  ['One two three.', 14, 'One two three.'],
  ['One two three. Four five six.', 24, 'One two three. …'],
  ['No. Four five, seventeen more.', 22, 'No. Four five …'],
  ['Skill 69 · MP spent 18', 16, 'Skill 69 …'],
  ['abcdefghij', 5, 'abcd…'],
  ['🎲🎲🎲🎲', 6, '🎲🎲…'],
])('shortens “%s” to %i', (text, most, short) => expect(shorten(text, most)).toBe(short));

const CHAT_FORMATS = ['Discord', 'Plain text'];

it.each(CHAT_FORMATS)('cuts a long passage at a sentence in %s, and keeps its caveat and its link', (format) => {
  const text = QUOTE_FORMATS[format]({ ...quote, lines: ['Roll the dice. '.repeat(300)], caveats: ['(A ruling.)'] });
  expect(text).toMatch(/Roll the dice\. …\n(> )?\(A ruling\.\)\n<?https:\S+3d6%2B6>?$/);
  // No further sentence, of 15 characters, would have fitted.
  expect(text.length).toBeGreaterThan(1985);
  expect(text.length).toBeLessThanOrEqual(2000);
});

it('leaves a forum the whole of a long passage', () => {
  const line = 'x'.repeat(3000);
  expect(QUOTE_FORMATS.BBCode({ ...quote, lines: [line] })).toContain(line);
});

it.each(CHAT_FORMATS)('leaves out a link that %s cannot hold, and says so', (format) => {
  const text = QUOTE_FORMATS[format]({ ...quote, url: `https://example.org/#${'a'.repeat(2000)}` });
  expect(text).toMatch(/Difficulty: 60\n(> )?\(The link is too long for chat\.\)$/);
});

it('gives a link exactly the room that the words leave', () => {
  // "**A\*B**" is 8 characters and "> C" is 3, with 2 line breaks and 2 brackets.
  expect(roomForLink('A*B', ['C'])).toBe(1985);
  const url = 'https://example.org/#'.padEnd(1985, 'a_-');
  expect(QUOTE_FORMATS.Discord({ title: 'A*B', lines: ['C'], url })).toBe(`**A\\*B**\n> C\n<${url}>`);
  expect(roomForLink('A', ['x'.repeat(2000)])).toBe(0);
});

it('fits any words in a chat, with no mention, broken escape, broken character or cut link', () => {
  const piece = fc.constantFrom('*', '\\', '@everyone', '<@1>', '🎲', ' ', '\n', '. ', 'word', ':a', '- ');
  const words = fc.tuple(fc.array(piece), fc.nat(300)).map(([pieces, times]) => pieces.join('').repeat(times));
  const url = fc.nat(1750).map((length) => `https://example.org/#${'a'.repeat(length)}`);
  const quotes = fc.record({ title: words, subtitle: words, lines: fc.array(words), url });
  const property = fc.property(quotes, fc.constantFrom(...CHAT_FORMATS), (any, format) => {
    const text = QUOTE_FORMATS[format](any);
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(text).not.toMatch(/@(?!\u200b)|\p{Surrogate}/u);
    expect(text.split('\n').at(-1)).toBe(format === 'Discord' ? `<${any.url}>` : any.url);
    // Only the title's two pairs of stars are left once the whole escapes are taken out.
    if (format === 'Discord') expect(text.replace(/\\[\\*<>:.-]/g, '').replace(/[^\\*]/g, '')).toBe('****');
  });
  fc.assert(property, { seed: 1 });
});
