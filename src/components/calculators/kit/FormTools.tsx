import { useRef } from 'preact/hooks';
import type { Calculator, Preset } from '../../../lib/calculator/calculator';
import { type Editing, noDice, noInputs } from '../../../lib/calculator/editing';
import { isBlank, type Values } from '../../../lib/calculator/input';
import type { Changes } from './control';

interface Props {
  calculator: Calculator;
  editing: Editing;
  isRemembered?: boolean;
  changes: Changes;
}

/** Says whose numbers these are, and offers to empty them. */
export function FormTools({ calculator, editing: { values, examples }, isRemembered, changes }: Props) {
  const opened = useRef(JSON.stringify(values));
  const isExample = examples.length > 0;
  const caption =
    JSON.stringify(values) === opened.current && (isExample ? 'Example' : isRemembered && 'As you left it');
  const holdsAny = (blanks: Values) => Object.keys(blanks).some((name) => !isBlank(values[name]));
  const button = (label: string, blanks: Values) => (
    <button type="button" class="plain" onClick={() => changes.replace({ label, values: blanks })}>
      {label}
    </button>
  );
  return (
    <div class="form-tools">
      <span key={caption} class={caption && isExample ? 'example-tag' : 'hint'}>
        {caption}
      </span>
      {holdsAny(noDice(calculator)) && button('New attempt', noDice(calculator))}
      {button('Clear', noInputs(calculator))}
    </div>
  );
}

export function Presets({
  calculator: { presets },
  onChoose,
}: {
  calculator: Calculator;
  onChoose(preset: Preset): void;
}) {
  return presets ? (
    <div class="presets buttons" role="group" aria-label="Examples">
      <span class="label">Try</span>
      {presets.map((preset) => (
        <button type="button" class="button quiet" onClick={() => onChoose(preset)}>
          {preset.label}
        </button>
      ))}
    </div>
  ) : null;
}
