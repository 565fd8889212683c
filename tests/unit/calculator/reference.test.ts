import { expect, it } from 'vitest';
import { DECLARATIONS } from '../../../src/lib/systems';

const INTRODUCTION = `# Calculator links

<!-- Written from the calculators' declarations. After changing one, run: npm test -- --update -->

Each calculator stands at \`/tools/<name>/\`, and its inputs are its query parameters: \`/tools/rarity/?spirit=hellion&skill=69&mp=18\`.
Names, values and defaults are permanent.

- An address that names no input opens on what the reader last typed, or an example. In any other, what is left out takes its default,
  never the example's or the reader's saved value. An input with no default is blank, and so are the results that need it. Unknown
  parameters are ignored, but a [misspelt name](../site/links.md#damaged-links) is refused.
- Case and stray spaces don't matter. A hyphen, minus sign or en dash subtracts, a comma in a decimal is its point, and a \`+\` in dice
  may arrive as a space (\`3d6 6\`). A choice may be given by its label. \`&amp;\` is \`&\`, and a closing bracket or stop that spoils the
  last value is dropped. No value may pass 1,000 characters, or 5,000 for faces.
- A value outside its limits stays in its field with a message. Nothing is clamped.
- Each result is an \`<output name>\` whose text begins with the value. One that does not apply may be left out.

[Calculators](../site/calculators.md) covers dice, undo and rulings.
`;

function row([name, { label, allowed, control, follows, default: fallback }]) {
  const values = control.kind === 'choice' ? control.options.map(({ value }) => `\`${value}\``).join(', ') : allowed;
  return `| \`${name}\` | ${label} | ${values} | ${follows ?? (fallback ? `\`${fallback}\`` : '')} |`;
}

it('the manual lists every input as it is declared', async () => {
  const sections = [...DECLARATIONS].map(([name, { title, inputs, results }]) => {
    const head = ['| Parameter | Meaning | Allowed | Default |', '| --- | --- | --- | --- |'];
    const gives = `Results: ${results.map((result) => `\`${result}\``).join(', ')}.`;
    return [`## \`${name}\`: ${title}`, '', ...head, ...Object.entries(inputs).map(row), '', gives, ''].join('\n');
  });
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot('../../../docs/package/calculators.md');
});
