import type { Editing } from '../../../lib/calculator/editing';
import type { Offer } from '../../../lib/calculator/form';
import type { OnChange } from '../inputs/control';

interface Props {
  status: string;
  /** The values that affect the result and are easy to overlook. */
  overrides: readonly Offer[];
  editing: Editing;
  onChange: OnChange;
}

/** The line under the main results: overrides, an offer to restore cleared values, the status text and Undo. */
export function StatusLine({ status, overrides, editing: { ended, undos }, onChange }: Props) {
  const lastUndo = undos.at(-1);
  return (
    <div class="status">
      <p>
        {overrides.map((offer) => (
          <button
            key={offer.label}
            type="button"
            class="override"
            aria-label={`Drop ${offer.label}`}
            onClick={() => onChange({ kind: 'offer', offer })}
          >
            {offer.label} <span aria-hidden="true">×</span>
          </button>
        ))}
        {ended && (
          <button key={ended.label} type="button" class="override ended" onClick={() => onChange({ kind: 'put-back' })}>
            <span>Put back {ended.label}</span>
          </button>
        )}
        <span key={status}>{status}</span>
      </p>
      {lastUndo && (
        <button type="button" class="plain" title={`Undo ${lastUndo.label}`} onClick={() => onChange({ kind: 'undo' })}>
          Undo
        </button>
      )}
    </div>
  );
}
