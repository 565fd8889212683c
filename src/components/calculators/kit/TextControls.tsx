import { splitItems } from '../../../lib/calculator/inputs/choice';
import type { ControlProps } from './control';

interface BoxProps extends Pick<ControlProps, 'field' | 'text' | 'attributes' | 'onText'> {
  keyboard: 'numeric' | 'decimal' | 'text';
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** Always a text field: a number field would drop `69%` or `4,625` before they could be read. */
export function TextBox({ field, text, attributes, onText, keyboard, onKeyDown }: BoxProps) {
  return (
    <input
      {...attributes}
      type="text"
      inputMode={keyboard}
      autocapitalize="off"
      spellcheck={false}
      placeholder={field.fallback}
      value={text}
      onInput={(event) => onText(event.currentTarget.value, true)}
      onKeyDown={onKeyDown}
    />
  );
}

export function TextControl(props: ControlProps<'text'>) {
  return <TextBox {...props} keyboard={props.control.keyboard} />;
}

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A phone's number pad has no minus key, so the buttons reach negative values. A keyboard uses its arrows. */
export function Stepper(props: ControlProps<'whole' | 'total'>) {
  const { input, control, field, onText } = props;
  const step = (by: number) => {
    const from = typeof field.value === 'number' ? field.value : 0;
    onText(String(Math.min(control.max, Math.max(control.min, from + by))));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = ARROW_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  return (
    <div class="stepper">
      <button type="button" tabIndex={-1} aria-label={`Decrease ${input.label}`} onClick={() => step(-1)}>
        −
      </button>
      <TextBox {...props} keyboard="numeric" onKeyDown={onKeyDown} />
      <button type="button" tabIndex={-1} aria-label={`Increase ${input.label}`} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}

export function ListControl(props: ControlProps<'list'>) {
  const items = splitItems(props.text);
  const set = (next: string[]) => props.onText(next.join(', '));
  return (
    <>
      <TextBox {...props} keyboard="text" />
      <div class="buttons">
        {props.control.options.map(({ value, label }) => (
          <button type="button" class="button" onClick={() => set([...items, value])}>
            + {label}
          </button>
        ))}
        <button type="button" class="button quiet" onClick={() => set(items.slice(0, -1))}>
          Remove last
        </button>
      </div>
    </>
  );
}
