import { useState } from 'preact/hooks';
import { loadLate } from '../../browser/loading/on-demand';
import { loadStyles } from '../../browser/loading/styles';
import styles from './qr-code.css?url';
import { fitsQrCode } from './qr-limit';

/** Shows a link as a QR code, under the row of `.buttons` that it stands in. A link that fits none gets no button. */
export function QrButton({ url, label = 'QR code' }: { url: string; label?: string }) {
  const [isOpen, setOpen] = useState(false);
  const [late, setLate] = useState<typeof import('./QrCode')>();
  if (!fitsQrCode(url)) return null;

  const toggle = async () => {
    setOpen(!isOpen);
    if (late) return;
    const [loaded] = await Promise.all([loadLate('the QR code', () => import('./QrCode')), loadStyles(styles)]);
    setLate(loaded);
  };
  return (
    <>
      <button type="button" class="button qr-button" aria-expanded={isOpen} onClick={toggle}>
        {label}
      </button>
      {isOpen && late && <late.QrCode url={url} />}
    </>
  );
}
