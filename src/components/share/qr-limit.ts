/** What the largest QR code holds, with the least error correction. */
const MOST_BYTES = 2953;

export const fitsQrCode = (url: string) => new TextEncoder().encode(url).length <= MOST_BYTES;
