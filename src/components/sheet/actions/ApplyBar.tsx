import type { Offer } from '../../../lib/calculator/form';
import type { Remedy } from '../../../lib/play/action';
import type { Obstacle, Proposal } from '../../../lib/play/proposal';
import { type NotSaved } from './apply';

interface Props {
  outcome: Proposal | Obstacle;
  /** Why the last tap saved nothing. */
  failure?: NotSaved;
  onApply(otherwise?: Offer): void;
  onRemedy(remedy: Remedy): void;
}

/** Shows the button that applies an action, or the reason why the action cannot be applied. */
export function ApplyBar({ outcome, failure, onApply, onRemedy }: Props) {
  const rolls = 'impossible' in outcome ? outcome.rolls : undefined;
  const obstacle = 'impossible' in outcome && !rolls ? outcome : undefined;
  const otherwise = 'impossible' in outcome ? undefined : outcome.otherwise;
  const reason = (failure ?? obstacle)?.impossible;
  const remedy = obstacle?.remedy;
  return (
    <div class="apply" data-once>
      <div aria-live="polite">
        {reason && (
          <p key={reason} class={obstacle?.waiting && !failure ? 'hint' : 'refusal'}>
            {reason}
          </p>
        )}
      </div>
      {outcome.label && (
        <button
          type="button"
          class="button primary"
          aria-disabled={Boolean(obstacle)}
          onClick={() => obstacle || onApply()}
        >
          <span key={outcome.label}>{outcome.label}</span>
        </button>
      )}
      {otherwise && (
        <button key={otherwise.label} type="button" class="button" onClick={() => onApply(otherwise)}>
          {otherwise.label}
        </button>
      )}
      {failure?.needsReload && (
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      )}
      {remedy && (
        <button key={remedy.label} type="button" class="button" onClick={() => onRemedy(remedy)}>
          {remedy.label}
        </button>
      )}
    </div>
  );
}
