import { type MutableRef, useState } from 'preact/hooks';
import type { Result } from '../../../lib/calculator/answer';
import type { Outcome } from '../../../lib/calculator/calculator';

/** A result with more characters than this is styled as a sentence. */
const LONGEST_FIGURE = 16;

interface Props {
  id: string;
  results: readonly Result[];
  /** Set for the static render at build time, which uses no `<output>` elements. */
  still?: boolean;
}

export function Results({ id, results, still }: Props) {
  return (
    <dl class="results">
      {results.map(({ name, label, text = '', value = 0, note, tone, line, outOf }) => (
        <div key={name} class={line ? 'line' : text.length > LONGEST_FIGURE ? 'sentence' : undefined}>
          <dt id={`${id}-${name}-result`}>{label}</dt>
          <dd class={text ? tone : 'blank'}>
            {still ? (
              <span>{text}</span>
            ) : (
              <output name={name} aria-labelledby={`${id}-${name}-result`} aria-live="off">
                {text}
              </output>
            )}
            {text && note && <small> {note}</small>}
            {outOf && (
              <svg class="meter" aria-hidden="true">
                <rect width={`${(100 * value) / outOf}%`} height="100%" />
              </svg>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface MainProps extends Omit<Props, 'results'> {
  outcome: Outcome;
  /** Receives a function that renders a newer outcome in this component only, until the `outcome` prop changes. */
  show: MutableRef<((newer: Outcome) => void) | undefined>;
}

export function MainResults({ id, outcome, still, show }: MainProps) {
  const [preview, setPreview] = useState<{ of: Outcome; newer: Outcome }>();
  show.current = (newer) => setPreview({ of: outcome, newer });
  const { results, impossible } = preview?.of === outcome ? preview.newer : outcome;
  return <Results id={id} still={still} results={results.filter(({ main, text }) => main && (text || !impossible))} />;
}
