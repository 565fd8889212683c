import { PERCENTILE } from '../../../lib/calculator/throwing';

const MOST_KEYS = 20;

export const hasPad = (sides: number) => sides <= MOST_KEYS || sides === PERCENTILE;

interface Props {
  sides: number;
  /** What a tap does: "Tap your d8 for Element". */
  prompt: string;
  /** The first of a d100's two taps, once it is made. */
  tens?: number;
  /** Called with a face or, for a d100, a digit. */
  onKey(key: number): void;
}

/** A keypad for entering a physical die's face. A d100 takes two taps. Keyboard users type in the field instead. */
export function DicePad({ sides, prompt, tens, onKey }: Props) {
  const keys =
    sides === PERCENTILE
      ? Array.from({ length: 10 }, (_, key) => ({ key, label: tens === undefined ? `${key}0` : `${tens}${key}` }))
      : Array.from({ length: hasPad(sides) ? sides : 0 }, (_, at) => ({ key: at + 1, label: `${at + 1}` }));
  const step = sides === PERCENTILE ? (tens === undefined ? ': tens' : ': units') : '';
  return (
    <div role="group" aria-label={`Faces of a d${sides}`}>
      <p key={prompt + step} class="hint prompt">
        {prompt + step}
      </p>
      <div class={`pad keys-${keys.length}`}>
        {keys.map(({ key, label }) => (
          <button key={label} type="button" tabIndex={-1} onClick={() => onKey(key)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
