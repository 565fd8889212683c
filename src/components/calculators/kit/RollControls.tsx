import { useState } from 'preact/hooks';
import { rollDie } from '../../../browser/chance';
import { diceTotal, formatDice } from '../../../lib/dice/dice';
import { fixedDice, type RolledDie, rollOut } from '../../../lib/dice/rolling';
import { Faces } from '../../dice/Faces';
import type { ControlProps } from './control';
import { Stepper, TextBox } from './TextControls';

const facesOf = (dice: readonly RolledDie[]) => dice.map(({ face }) => face);

function RollButton({ what, onClick }: { what: string; onClick?: () => void }) {
  return (
    <button type="button" class="button primary" disabled={!onClick} onClick={onClick}>
      Roll<span class="unseen"> {what}</span>
    </button>
  );
}

/** One roll, typed as its total. */
export function TotalControl(props: ControlProps<'total'>) {
  const { control, field, onRoll } = props;
  const { dice } = control;
  const [lastRolled, setLastRolled] = useState<RolledDie[]>([]);
  const roll = () => {
    const rolled = rollOut(fixedDice(dice), rollDie);
    setLastRolled(rolled);
    onRoll(String(diceTotal(dice, facesOf(rolled))), rolled);
  };
  const typedDie =
    dice.count === 1 && typeof field.value === 'number' ? [{ sides: dice.sides, face: field.value }] : [];
  return (
    <div class="roll total">
      {control.min < 0 ? <Stepper {...props} /> : <TextBox {...props} keyboard="numeric" />}
      <RollButton what={formatDice(dice)} onClick={roll} />
      <Faces dice={diceTotal(dice, facesOf(lastRolled)) === field.value ? lastRolled : typedDie} />
    </div>
  );
}

/** The face of each die. Roll finishes an unfinished roll, and otherwise starts afresh. */
export function FacesControl(props: ControlProps<'faces'>) {
  const { input, field, onRoll } = props;
  const { dice: nextDie, rolled = [] } = field;
  const next = !field.error && nextDie?.(facesOf(rolled));
  const roll =
    nextDie?.([]) &&
    (() => {
      const dice = rollOut(nextDie, rollDie, next ? facesOf(rolled) : []);
      onRoll(facesOf(dice).join(', '), dice);
    });
  return (
    <>
      <div class="roll">
        <TextBox {...props} keyboard="text" />
        <RollButton what={`for ${input.label}`} onClick={roll} />
      </div>
      <div class="roll so-far">
        <Faces dice={rolled} />
        {next && (
          <span class="hint">
            {rolled.length > 0 ? 'Next die' : 'Roll, or type your own faces. First'}: a d{next.sides}
            {next.purpose && ` for ${next.purpose}`}
          </span>
        )}
      </div>
    </>
  );
}
