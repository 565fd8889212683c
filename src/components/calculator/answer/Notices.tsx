import { ruleHref } from '../../../browser/address/links';
import type { Outcome } from '../../../lib/calculator/calculator';
import { describeResults } from '../../../lib/calculator/describe';
import type { Divergence } from '../../../lib/calculator/rulings';
import { switchHref } from '../inputs/InputField';
import { loadSavedInputs } from '../load-saved-inputs';

interface Props {
  outcome: Outcome;
  divergences: readonly Divergence[];
  /** Switches this form to the other option, without saving it as the table's ruling. */
  onFlip(name: string, value: string): void;
}

/** Warnings, and what the other reading of a ruling would give. */
export function Notices({ outcome, divergences, onFlip }: Props) {
  return (
    <>
      {outcome.warnings.map(({ text, rule }) => (
        <p class="notice">
          {text} {rule && <a href={ruleHref(rule)}>See the rule</a>}
        </p>
      ))}
      {divergences.map(({ ruling, inUse, other, flipped, overruled, unsaved, results }) => (
        <div key={ruling.name} class="divergence">
          <p>
            <b>{flipped ? 'Flipped ruling' : 'Ruling'}:</b> {inUse.label}. <a href={switchHref(ruling)}>Why?</a>
            <br />
            {overruled ? 'Your saved ruling' : 'The other reading'} gives {describeResults(results.slice(0, 2))}
          </p>
          <div class="buttons">
            <button
              type="button"
              class="button"
              aria-label={`${overruled ? 'Use mine' : 'Flip to'}: ${other.label}`}
              onClick={() => onFlip(ruling.name, other.value)}
            >
              {overruled ? 'Use mine' : 'Flip'}
            </button>
            {unsaved && (
              <button
                type="button"
                class="button quiet"
                onClick={async () => (await loadSavedInputs()).adoptRuling(ruling.name, inUse)}
              >
                Make this our ruling
              </button>
            )}
          </div>
        </div>
      ))}
    </>
  );
}
