import type { Control, Option } from '../../../lib/calculator/input';
import type { ControlProps } from './control';

const MOST_SEGMENTS = 3;
const LONGEST_SEGMENTS = 60;

/** A few short options are shown as a row of buttons, and any others as a menu. */
export function isSegmented(control: Control): boolean {
  if (control.kind !== 'choice') return false;
  if (control.chips || control.none) return control.chips === true;
  return (
    control.options.length <= MOST_SEGMENTS &&
    control.options.map(({ label }) => label).join('').length <= LONGEST_SEGMENTS
  );
}

function Segments({ input, control, field, text, attributes: { id, name, ...aria }, onText }: ControlProps<'choice'>) {
  const chosen = field.error ? text : (field.value ?? '');
  const options = [...(control.none ? [{ value: '', label: control.none }] : []), ...control.options];
  if (text && !options.some(({ value }) => value === chosen))
    options.push({ value: String(chosen), label: control.chips ? 'Another, now gone' : text });
  return (
    <div id={id} class="segments" role="radiogroup" aria-label={input.label} {...aria}>
      {options.map(({ value, label }) => (
        <label key={value}>
          <input type="radio" name={name} value={value} checked={value === chosen} onChange={() => onText(value)} />
          {label}
        </label>
      ))}
    </div>
  );
}

function Menu({ control, field, text, attributes, onText }: ControlProps<'choice'>) {
  const chosen = field.error ? text : String(field.value ?? '');
  const options: Option[] = [...control.options];
  if (control.none || chosen === '') options.unshift({ value: '', label: control.none ?? 'Choose…' });
  if (!options.some(({ value }) => value === chosen)) options.unshift({ value: chosen, label: chosen });
  const inGroup = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return (
    <select {...attributes} value={chosen} onChange={(event) => onText(event.currentTarget.value)}>
      {[...new Set(options.map(({ group }) => group))].map((group) =>
        group ? <optgroup label={group}>{inGroup(group)}</optgroup> : inGroup(),
      )}
    </select>
  );
}

export function ChoiceControl(props: ControlProps<'choice'>) {
  return isSegmented(props.control) ? <Segments {...props} /> : <Menu {...props} />;
}

export function FlagControl({ input, field, attributes, onText }: ControlProps<'flag'>) {
  return (
    <label class="flag">
      <input
        {...attributes}
        type="checkbox"
        value="1"
        checked={field.value === true}
        onChange={(event) => onText(event.currentTarget.checked ? '1' : '0')}
      />
      {input.label}
    </label>
  );
}
