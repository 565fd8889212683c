import { useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { loadStyles } from '../../browser/loading/styles';
import styles from './qr-code.css?url';
import { fitsQrCode } from './qr-limit';

/** Toggles a QR code below the enclosing `.buttons` row. Renders nothing if the URL is too long for one. */
export function QrButton({ url }: { url: string }) {
  const [isOpen, setOpen] = useState(false);
  const [qrModule, setQrModule] = useState<typeof import('./QrCode')>();
  if (!fitsQrCode(url)) return null;

  const toggle = async () => {
    setOpen(!isOpen);
    if (qrModule) return;
    const [loaded] = await Promise.all([loadOnDemand('the QR code', () => import('./QrCode')), loadStyles(styles)]);
    setQrModule(loaded);
  };
  return (
    <>
      <button type="button" class="button qr-button" aria-expanded={isOpen} onClick={toggle}>
        QR code
      </button>
      {isOpen && qrModule && <qrModule.QrCode url={url} />}
    </>
  );
}
