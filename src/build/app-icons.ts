import sharp from 'sharp';

/** The icon's background colour. It fills the margin of the maskable icon. */
const BACKGROUND = '#7b4a1e';

/** The share of a maskable icon's width, on each side, that a launcher may crop. */
const MASK_MARGIN = 0.125;

export const APP_ICONS = [
  { name: 'icon-192', size: 192, purpose: 'any' },
  { name: 'icon-512', size: 512, purpose: 'any' },
  { name: 'maskable-512', size: 512, purpose: 'maskable' },
] as const;

/** Renders public/icon.svg as a PNG. */
export function drawIcon({ size, purpose }: (typeof APP_ICONS)[number]): Promise<Buffer> {
  const margin = purpose === 'maskable' ? size * MASK_MARGIN : 0;
  const icon = sharp('public/icon.svg').resize(size - 2 * margin);
  if (margin > 0) {
    icon
      .flatten({ background: BACKGROUND })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background: BACKGROUND });
  }
  return icon.png({ palette: true, colours: 16 }).toBuffer();
}
