import type { FunctionComponent } from 'preact';
import { ruleHref } from '../../../addresses';
import type { Control } from '../../../lib/calculator/input';
import { SWITCHES, type SwitchName } from '../../../lib/switches';
import { ChoiceControl, FlagControl, isSegmented } from './ChoiceControls';
import type { ControlProps } from './control';
import { FacesControl, TotalControl } from './RollControls';
import { ListControl, Stepper, TextControl } from './TextControls';

const CONTROLS: { [Kind in Control['kind']]: FunctionComponent<ControlProps<Kind>> } = {
  whole: Stepper,
  text: TextControl,
  choice: ChoiceControl,
  flag: FlagControl,
  list: ListControl,
  total: TotalControl,
  faces: FacesControl,
};

const isNarrow = (control: Control) =>
  control.kind === 'whole' || control.kind === 'flag' || (control.kind === 'text' && !control.wide);

export const switchHref = (name: SwitchName) => `${ruleHref(SWITCHES[name].rule)}#ruling-${name}`;

interface Props extends Omit<ControlProps, 'attributes' | 'control'> {
  id: string;
  name: string;
  /** The reader is still typing here, so a refusal waits. */
  typing: boolean;
}

/** One input: its label, its control, and its hint or refusal. */
export function InputField({ id, name, typing, ...props }: Props) {
  const { control, label, hint, ruling } = props.input;
  const error = typing ? undefined : props.field.error;
  const message = error ?? hint;
  const attributes = {
    id,
    name,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': message && `${id}-message`,
  } as const;
  const Widget = CONTROLS[control.kind] as FunctionComponent<ControlProps>;
  return (
    <div class={isNarrow(control) ? `field ${control.kind}` : 'field wide'}>
      {isSegmented(control) ? (
        <span class="name">
          {label} {ruling && <a href={switchHref(ruling)}>Why?</a>}
        </span>
      ) : (
        control.kind !== 'flag' && (
          <label class="name" for={id}>
            {label}
          </label>
        )
      )}
      <Widget {...props} control={control} attributes={attributes} />
      {message && (
        <p id={`${id}-message`} class={error ? 'refusal' : 'hint'}>
          {message}
        </p>
      )}
    </div>
  );
}
