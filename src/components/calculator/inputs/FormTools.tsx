import { useRef } from 'preact/hooks';
import type { Calculator } from '../../../lib/calculator/calculator';
import type { Editing } from '../../../lib/calculator/editing';
import { isBlank } from '../../../lib/calculator/input';
import { inputsWithLifetime } from '../../../lib/calculator/lifetimes';
import type { OnChange } from './control';

interface Props {
  calculator: Calculator;
  editing: Editing;
  isRemembered?: boolean;
  onChange: OnChange;
}

/** Labels the values as the example's or as remembered, and shows the New attempt and Clear buttons. */
export function FormTools({ calculator, editing: { values, examples }, isRemembered, onChange }: Props) {
  const opened = useRef(JSON.stringify(values));
  const isExample = examples.length > 0;
  const caption =
    JSON.stringify(values) === opened.current && (isExample ? 'Example' : isRemembered && 'As you left it');
  const isBegun = inputsWithLifetime(calculator, 'attempt').some(
    (name) => !isBlank(values[name]) && !examples.includes(name),
  );
  const button = (label: string, kind: 'new-attempt' | 'clear') => (
    <button type="button" class="plain" onClick={() => onChange({ kind })}>
      {label}
    </button>
  );
  return (
    <div class="form-tools">
      <span key={caption} class={caption && isExample ? 'example-tag' : 'hint'}>
        {caption}
      </span>
      {isBegun && button('New attempt', 'new-attempt')}
      {button('Clear', 'clear')}
    </div>
  );
}

export function Presets({ calculator: { presets }, onChange }: Pick<Props, 'calculator' | 'onChange'>) {
  return presets ? (
    <div class="presets buttons" role="group" aria-label="Examples">
      <span class="label">Try</span>
      {presets.map((preset) => (
        <button type="button" class="button quiet" onClick={() => onChange({ kind: 'preset', preset })}>
          {preset.label}
        </button>
      ))}
    </div>
  ) : null;
}
