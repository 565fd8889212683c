import type { FunctionComponent } from 'preact';
import { termsOfSum } from '../../../lib/text/typing';
import { ruleHref } from '../../../browser/address/links';
import { present } from '../../../lib/calculator/answer';
import type { Control } from '../../../lib/calculator/input';
import type { Switch } from '../../../lib/rules/switch';
import { ChoiceControl, FlagControl, isSegmented } from './ChoiceControls';
import type { ControlProps } from './control';
import { FacesControl, ListControl } from './on-demand';
import { Stepper, TextControl } from './TextControls';
import { TotalControl } from './TotalControl';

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

export const switchHref = ({ name, rule }: Switch) => `${ruleHref(rule)}#ruling-${name}`;

interface Props extends Pick<ControlProps, 'input' | 'field' | 'text' | 'thrown' | 'onChange'> {
  id: string;
  name: string;
  /** The reader is still typing here, so no error is shown yet. */
  typing: boolean;
  isExample: boolean;
}

/** One input: its label, its control, and its hint or error. */
export function InputField({ id, name, typing, isExample, ...props }: Props) {
  const { onChange } = props;
  const { control, label, hint, ruling } = props.input;
  const error = typing ? undefined : props.field.error;
  const { note, uncounted, offer, filledBy } = props.field;
  const sum = control.kind === 'whole' && !error && termsOfSum(props.text)[1] && `= ${props.field.value ?? '…'}`;
  const message = error ?? (sum || note) ?? (filledBy ? `${filledBy}’s` : hint);
  const attributes = {
    id,
    name,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': message && `${id}-message`,
  } as const;
  const Widget = CONTROLS[control.kind] as FunctionComponent<ControlProps>;
  return (
    <div
      class={present([
        'field',
        isNarrow(control) ? control.kind : 'wide',
        isExample && 'sample',
        filledBy && 'filled',
        uncounted && 'uncounted',
      ]).join(' ')}
    >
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
      <Widget
        {...props}
        control={control}
        text={props.field.misspelt ?? props.text}
        attributes={attributes}
        onText={(text, typed) => onChange({ kind: typed ? 'type' : 'choose', name, text })}
      />
      {message && (
        <p key={message} id={`${id}-message`} class={error ? 'refusal' : note ? 'remark' : 'hint'}>
          {message}
        </p>
      )}
      {offer && !typing && (
        <button key={offer.label} type="button" class="button" onClick={() => onChange({ kind: 'offer', offer })}>
          {offer.label}
        </button>
      )}
    </div>
  );
}
