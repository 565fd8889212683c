import sharp from 'sharp';

/** The icon's own brown, which fills the corners that a launcher may cut to any shape. */
const GROUND = '#7b4a1e';

/** A launcher shows only the middle of a maskable icon for certain. */
const MASK_MARGIN = 0.125;

export const APP_ICONS = [
  { name: 'icon-192', size: 192, purpose: 'any' },
  { name: 'icon-512', size: 512, purpose: 'any' },
  { name: 'maskable-512', size: 512, purpose: 'maskable' },
] as const;

/** public/icon.svg as a PNG. */
export function drawIcon({ size, purpose }: (typeof APP_ICONS)[number]): Promise<Buffer> {
  const margin = purpose === 'maskable' ? size * MASK_MARGIN : 0;
  const icon = sharp('public/icon.svg').resize(size - 2 * margin);
  if (margin > 0) {
    icon
      .flatten({ background: GROUND })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background: GROUND });
  }
  return icon.png({ palette: true, colours: 16 }).toBuffer();
}
