import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect } from './site';

/** Shows the QR code and reads the screen as a camera would, so the code must be wholly in view. */
export async function scan(page) {
  await page.getByRole('button', { name: 'QR code' }).click();
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  const picture = sharp(await page.screenshot());
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height, { inversionAttempts: 'dontInvert' })?.data;
}
