import { useState } from 'preact/hooks';

const PERCENTILE = 100;
const MOST_KEYS = 20;

export const hasPad = (sides: number) => sides <= MOST_KEYS || sides === PERCENTILE;

interface Props {
  sides: number;
  /** What a tap does: "Tap your d8 for Element". */
  prompt: string;
  onFace(face: number): void;
}

/** A key for each face of the table's own die. A d100 takes two taps, as it takes two dice. A keyboard types instead. */
export function DicePad({ sides, prompt, onFace }: Props) {
  const [tens, setTens] = useState<number>();
  const keys =
    sides === PERCENTILE
      ? Array.from({ length: 10 }, (_, digit) => ({
          label: tens === undefined ? `${digit}0` : `${tens}${digit}`,
          tap() {
            setTens(tens === undefined ? digit : undefined);
            if (tens !== undefined) onFace(tens * 10 + digit || PERCENTILE);
          },
        }))
      : Array.from({ length: hasPad(sides) ? sides : 0 }, (_, at) => ({
          label: `${at + 1}`,
          tap: () => onFace(at + 1),
        }));
  const step = sides === PERCENTILE ? (tens === undefined ? ': tens' : ': units') : '';
  return (
    <div role="group" aria-label={`Faces of a d${sides}`}>
      <p key={prompt + step} class="hint prompt">
        {prompt + step}
      </p>
      <div class={`pad keys-${keys.length}`}>
        {keys.map(({ label, tap }) => (
          <button key={label} type="button" tabIndex={-1} onClick={tap}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
