import { useState } from 'preact/hooks';
import { rollDie } from '../../../browser/chance';
import { facesOf, throwOn } from '../../../lib/calculator/throwing';
import { diceTotal, formatDice } from '../../../lib/dice/dice';
import { fixedDice, type RolledDie } from '../../../lib/dice/rolling';
import type { ControlProps } from './control';
import { DicePad, Faces } from './late-controls';
import { RollButton } from './RollButton';
import { Stepper, TextBox } from './TextControls';

/** One roll, kept as its total. */
export function TotalControl(props: ControlProps<'total'>) {
  const { control, field, onRoll } = props;
  const { dice } = control;
  const [tapping, setTapping] = useState(false);
  const [thrown, setThrown] = useState<RolledDie[]>([]);
  const totalOf = (rolled: RolledDie[]) => diceTotal(dice, facesOf(rolled));
  const isPartial = thrown.length > 0 && thrown.length < dice.count;

  const roll = () => {
    const rolled = throwOn(fixedDice(dice), [], rollDie);
    setThrown(rolled);
    onRoll({ text: String(totalOf(rolled)), dice: rolled });
  };
  const tap = (face: number) => {
    const tapped = [...(isPartial ? thrown : []), { sides: dice.sides, face }];
    setThrown(tapped);
    if (tapped.length === dice.count) onRoll({ text: String(totalOf(tapped)) });
  };
  const toggle = () => {
    setTapping(!tapping);
    if (isPartial) setThrown([]);
  };
  const typedDie =
    dice.count === 1 && typeof field.value === 'number' ? [{ sides: dice.sides, face: field.value }] : [];
  const shown = isPartial || totalOf(thrown) === field.value ? thrown : typedDie;
  const faces = shown.length > 0 && <Faces dice={shown} />;
  const prompt =
    dice.count > 1 ? `Tap die ${isPartial ? thrown.length + 1 : 1} of ${dice.count}` : `Tap your d${dice.sides}`;
  return (
    <>
      <div class="roll total">
        {control.min < 0 ? <Stepper {...props} /> : <TextBox {...props} keyboard="numeric" />}
        <RollButton what={formatDice(dice)} onClick={roll} />
        <button type="button" class="button quiet" aria-expanded={tapping} onClick={toggle}>
          Tap in<span class="unseen"> your own {formatDice(dice)}</span>
        </button>
        {!tapping && faces}
      </div>
      {tapping && <DicePad sides={dice.sides} prompt={prompt} onFace={tap} />}
      {tapping && faces}
    </>
  );
}
