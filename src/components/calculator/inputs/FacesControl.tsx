import { facesOf, lastRoundStart, nextThrow } from '../../../lib/calculator/throwing';
import { Faces } from '../../dice/Faces';
import type { ControlProps } from './control';
import { RollButton } from './RollButton';
import { TextBox } from './TextControls';
import { DicePad, hasPad } from './DicePad';

/** The face of each die. Roll and the keypad continue an unfinished roll, and otherwise start a new one. */
export function FacesControl(props: ControlProps<'faces'>) {
  const { input, field, attributes, onText, onChange } = props;
  const [{ dice, rolled = [], unfit = [], tens }, { name }] = [field, attributes];
  const { kept, die, inRounds } = nextThrow(field);
  const continues = kept.length > 0;
  const isBegun = rolled.length + unfit.length > 0 || tens !== undefined;
  const roundStart = dice && inRounds ? lastRoundStart(dice, facesOf(rolled)) : 0;
  const remove = (label: string, kind: 'take-back' | 'step-back') => (
    <button type="button" class="plain" onClick={() => onChange({ kind, name })}>
      {label}
    </button>
  );
  const which = `d${die?.sides}${die?.purpose ? ` for ${die.purpose}` : ''}`;
  const verb = die && hasPad(die.sides) ? 'Tap' : 'Type';
  const prompt =
    continues || !isBegun || tens !== undefined
      ? `${verb} your ${which}`
      : `${verb} a d${die?.sides} to start a new roll`;
  // A phone's number pad has a point or a comma, seldom both, and no space.
  const type = (text: string, typed?: boolean) => onText(text.replace(/\.$/, ','), typed);
  return (
    <>
      <div class="roll">
        <TextBox {...props} keyboard="decimal" onText={type} />
        <RollButton
          label={inRounds ? 'Roll a round' : continues ? 'Roll the rest' : 'Roll'}
          what={`for ${input.label}`}
          onClick={die && (() => onChange({ kind: 'roll', name }))}
        />
      </div>
      {die && <DicePad sides={die.sides} {...{ prompt, tens }} onKey={(key) => onChange({ kind: 'tap', name, key })} />}
      {isBegun && (
        <div class="roll so-far">
          <Faces dice={rolled.slice(roundStart)} unfit={unfit} />
          {remove('Remove last', 'take-back')}
          {inRounds && remove('Step back', 'step-back')}
        </div>
      )}
    </>
  );
}
