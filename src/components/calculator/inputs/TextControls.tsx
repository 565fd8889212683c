import { isBlank } from '../../../lib/calculator/input';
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
      // With a lower-case name, Preact would set Safari's boolean property, and "off" would be truthy.
      autoCorrect="off"
      spellcheck={false}
      placeholder={field.fallback}
      value={text}
      onInput={(event) => onText(event.currentTarget.value, true)}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget: box }) => box.closest('.sample, .filled') && box.select()}
    />
  );
}

export function TextControl(props: ControlProps<'text'>) {
  const { control, field, onText } = props;
  const chosen = [field.value ?? []].flat();
  const toggled = (value: string) =>
    (chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]).join(', ');
  return (
    <>
      {control.options?.[0] && (
        <div class="chips">
          {control.options.map(({ value, label }) => (
            <button
              type="button"
              aria-pressed={chosen.includes(value)}
              onClick={() => onText(control.joins ? toggled(value) : label)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <TextBox {...props} keyboard={control.keyboard} />
    </>
  );
}

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A lower minimum would take too many taps on −, so the field gets a keyboard with a minus key. */
const LOWEST_BY_BUTTONS = -20;

/** A number field with − and + buttons, as a phone's number pad has no minus key. The arrow keys also step it. */
export function Stepper(props: ControlProps<'whole' | 'total'>) {
  const { input, control, field, text, onText } = props;
  const step = (by: number) => {
    // Text that does not parse is left unchanged. A number that only conflicts with other inputs can be stepped.
    const parsed = isBlank(text) ? { value: field.value ?? 0 } : input.parse(text);
    if ('value' in parsed) onText(String(Math.min(control.max, Math.max(control.min, Number(parsed.value) + by))));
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
      <TextBox {...props} keyboard={control.min < LOWEST_BY_BUTTONS ? 'text' : 'numeric'} onKeyDown={onKeyDown} />
      <button type="button" tabIndex={-1} aria-label={`Increase ${input.label}`} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}
