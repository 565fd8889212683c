import { useState } from 'preact/hooks';
import { formatDice } from '../../../lib/dice/dice';
import type { ControlProps } from './control';
import { DicePad, Faces } from './on-demand';
import { RollButton } from './RollButton';
import { Stepper, TextBox } from './TextControls';

/** One roll, stored as its total. While dice are being tapped in, the text lists them, as in "4+5+…". */
export function TotalControl(props: ControlProps<'total'>) {
  const { control, field, text, thrown, attributes, onChange } = props;
  const [{ dice }, { name }, { tapped, tens }] = [control, attributes, field];
  const [isPadOpen, setPadOpen] = useState(tapped !== undefined);

  const loneDie = dice.count === 1 && typeof field.value === 'number' ? [field.value] : [];
  const shown = (!tapped && thrown) || (tapped ?? loneDie).map((face) => ({ sides: dice.sides, face }));
  const faces = shown.length > 0 && <Faces dice={shown} />;
  const prompt = dice.count > 1 ? `Tap die ${(tapped?.length ?? 0) + 1} of ${dice.count}` : `Tap your d${dice.sides}`;
  return (
    <>
      <div class="roll total">
        {control.min < 0 ? <Stepper {...props} /> : <TextBox {...props} keyboard="numeric" />}
        <RollButton what={formatDice(dice)} onClick={() => onChange({ kind: 'roll', name })} />
        <button type="button" class="button quiet" aria-expanded={isPadOpen} onClick={() => setPadOpen(!isPadOpen)}>
          Tap in<span class="unseen"> your own {formatDice(dice)}</span>
        </button>
        {!isPadOpen && faces}
      </div>
      {isPadOpen && (
        <DicePad sides={dice.sides} {...{ prompt, tens }} onKey={(key) => onChange({ kind: 'tap', name, key })} />
      )}
      {isPadOpen && text && (
        <div class="roll so-far">
          {faces}
          <button type="button" class="plain" onClick={() => onChange({ kind: 'take-back', name })}>
            Remove last
          </button>
        </div>
      )}
    </>
  );
}
