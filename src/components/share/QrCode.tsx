import { correction, generate, mode } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** The white margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** Shrinks the SVG until each module is a whole number of device pixels. A dense code does not scan otherwise. */
function fitToPixels(picture: SVGSVGElement, modules: number): void {
  picture.style.maxWidth = '';
  const pixels = Math.floor((picture.getBoundingClientRect().width * devicePixelRatio) / modules);
  if (pixels > 0) picture.style.maxWidth = `${(pixels * modules) / devicePixelRatio}px`;
}

/** Draws a QR code, black on white in either theme, and scrolls it into view. `url` must pass `fitsQrCode`. */
export function QrCode({ url }: { url: string }) {
  const { side, path } = useMemo(() => {
    // A screen does not smudge, so larger modules help a camera more than error correction does.
    // eslint-disable-next-line no-restricted-properties -- This is the library's, not Blob's.
    const code = generate(mode.bytes(new TextEncoder().encode(url)), { minCorrectionLevel: correction.L });
    return { side: code.size + 2 * QUIET_ZONE, path: toSvgPath(code) };
  }, [url]);
  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (!picture.current) return;
    fitToPixels(picture.current, side);
    picture.current.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [side]);
  return (
    <div class="qr-code">
      <svg
        ref={picture}
        role="img"
        aria-label="QR code of the link"
        viewBox={`0 0 ${side} ${side}`}
        shape-rendering="crispEdges"
      >
        <rect width={side} height={side} fill="#fff" />
        <path d={path} transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`} fill="#000" />
      </svg>
      <p class="hint">Point a phone’s camera at it to open the link.</p>
    </div>
  );
}
