// Draws each link-preview.png in src/components, from a built site. They are committed, so that a build needs no fonts.
import { existsSync, readFileSync } from 'node:fs';
import { toHtml } from 'hast-util-to-html';
import { s } from 'hastscript';
import sharp from 'sharp';

const SERIF = "P052, Palatino, 'Palatino Linotype', Georgia, serif";
const folderOf = (id = 'codex') => `src/components/${id === 'codex' ? 'page' : id}`;
const read = (...files) => readFileSync(files.find(existsSync), 'utf8');
const { entries: systems } = JSON.parse(read(`${process.env.OUT_DIR || 'dist'}/data/v1/systems.json`));

/** A colour of the light theme: a system's own, or else the site's. */
function colour(name, system) {
  const styles = read(`${folderOf(system)}/accent.css`, `${folderOf()}/styles/theme.css`);
  return new RegExp(`--${name}: light-dark\\((#\\w+)`).exec(styles)[1];
}

function sigil(id, x, y, size, stroke, width = 1.2) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  const line = { fill: 'none', stroke, strokeWidth: width, strokeLinecap: 'round', strokeLinejoin: 'round' };
  const [, d] = /'(M[^']+)'/.exec(read(`${folderOf(id)}/sigil.ts`, `${folderOf()}/icons.ts`));
  return s('path', { d, transform, ...line });
}

const words = (text, y, fontSize, style) =>
  s('text', { x: 600, y, fontSize, fontFamily: SERIF, textAnchor: 'middle', ...style }, text);

/** All that matters stands in the middle square, which is what a thumbnail keeps. */
function card({ id, name, line, foot }) {
  const [accent, paper] = [colour('accent', id), colour('paper')];
  const frame = (inset, strokeWidth) =>
    s('rect', {
      x: inset,
      y: inset,
      width: 1200 - 2 * inset,
      height: 630 - 2 * inset,
      fill: 'none',
      stroke: accent,
      strokeWidth,
    });
  const rule = (x) => s('path', { d: `M${x} 200h330`, stroke: accent, strokeWidth: 1.5 });
  return s('svg', { xmlns: 'http://www.w3.org/2000/svg', width: 1200, height: 630 }, [
    s('rect', { width: 1200, height: 630, fill: paper }),
    frame(22, 5),
    frame(34, 1.5),
    rule(110),
    rule(760),
    s('circle', { cx: 600, cy: 200, r: 124, fill: 'none', stroke: accent, strokeWidth: 1.5 }),
    s('circle', { cx: 600, cy: 200, r: 114, fill: accent }),
    sigil(id, 600, 198, 144, paper),
    words(name, 432, 100, { fontWeight: 'bold', fill: colour('ink') }),
    words(line, 490, 34, { fontStyle: 'italic', fill: colour('faint') }),
    foot,
  ]);
}

const cards = [
  {
    id: 'codex',
    name: 'Spirit Codex',
    line: 'Spirit magic: rules and calculators',
    foot: systems.map(({ id }, index) =>
      sigil(id, 600 + 76 * (index - (systems.length - 1) / 2), 546, 46, colour('accent', id), 1.5),
    ),
  },
  ...systems.map(({ id, name, game }) => ({
    id,
    name,
    line: game,
    foot: words('SPIRIT CODEX', 560, 26, { fontWeight: 'bold', letterSpacing: 7, fill: colour('accent', id) }),
  })),
];

for (const each of cards) {
  const drawing = Buffer.from(toHtml(card(each), { space: 'svg' }));
  await sharp(drawing)
    .png({ palette: true, colours: 64 })
    .toFile(`${folderOf(each.id)}/link-preview.png`);
}
