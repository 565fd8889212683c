/** The capacity of the largest QR code at the lowest error correction level. */
const MOST_BYTES = 2953;

export const fitsQrCode = (url: string) => new TextEncoder().encode(url).length <= MOST_BYTES;
