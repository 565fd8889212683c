import type { Result } from '../../../lib/calculator/answer';

/** A longer result is a sentence, and is set as one. */
const LONGEST_FIGURE = 16;

interface Props {
  id: string;
  results: readonly Result[];
  /** Drawn by the build, before the calculator is live: a picture of a result, not an output. */
  still?: boolean;
}

export function Results({ id, results, still }: Props) {
  return (
    <dl class="results">
      {results.map(({ name, label, text = '', note, tone }) => (
        <div key={name} class={text.length > LONGEST_FIGURE ? 'sentence' : undefined}>
          <dt id={`${id}-${name}-result`}>{label}</dt>
          <dd class={text && tone}>
            {still ? (
              <span>{text}</span>
            ) : (
              <output name={name} aria-labelledby={`${id}-${name}-result`} aria-live="off">
                {text}
              </output>
            )}
            {text && note && <small> {note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
