import { rollDie } from '../../../../browser/chance';
import { formatFaces, lastRoundStart, nextThrow } from '../../../../lib/calculator/inputs/faces';
import { facesOf, throwOn } from '../../../../lib/calculator/throwing';
import { Faces } from '../../../dice/Faces';
import type { ControlProps } from '../control';
import { RollButton } from '../RollButton';
import { TextBox } from '../TextControls';
import { DicePad, hasPad } from './DicePad';

/** The face of each die. Roll and a tap go on with an unfinished roll, and otherwise start a new one. */
export function FacesControl(props: ControlProps<'faces'>) {
  const { input, field, onText, onRoll } = props;
  const { dice, rolled = [], unfit = [] } = field;
  const { kept, die, inRounds } = nextThrow(field);
  const continues = kept.length > 0;
  const roll =
    dice &&
    die &&
    (() => {
      const thrown = throwOn(dice, kept, rollDie);
      const logged = continues && !inRounds ? [...rolled, ...thrown] : thrown;
      onRoll({ text: formatFaces([...kept, ...facesOf(thrown)]), continues, dice: logged });
    });

  const all = [...facesOf(rolled), ...unfit];
  const roundStart = dice && inRounds ? lastRoundStart(dice, facesOf(rolled)) : 0;
  const stepBack = () => {
    const left = all.slice(0, inRounds && unfit.length === 0 ? roundStart : -1);
    onRoll({ text: formatFaces(left), continues: true });
  };
  const which = `d${die?.sides}${die?.purpose ? ` for ${die.purpose}` : ''}`;
  const verb = die && hasPad(die.sides) ? 'Tap' : 'Type';
  const prompt =
    continues || all.length === 0 ? `${verb} your ${which}` : `${verb} a d${die?.sides} to start a new roll`;
  // A phone's number pad has a point or a comma, seldom both, and no space.
  const type = (text: string, typed?: boolean) => onText(text.replace(/\.$/, ','), typed);
  return (
    <>
      <div class="roll">
        <TextBox {...props} keyboard="decimal" onText={type} />
        <RollButton
          label={inRounds ? 'Roll a round' : continues ? 'Roll the rest' : 'Roll'}
          what={`for ${input.label}`}
          onClick={roll}
        />
      </div>
      {die && (
        <DicePad
          key={`${kept.length} ${die.sides}`}
          sides={die.sides}
          prompt={prompt}
          onFace={(face) => onRoll({ text: formatFaces([...kept, face]), continues })}
        />
      )}
      {all.length > 0 && (
        <div class="roll so-far">
          <Faces dice={rolled.slice(roundStart)} unfit={unfit} />
          <button key={inRounds} type="button" class="plain" onClick={stepBack}>
            {inRounds ? 'Step back' : 'Remove last'}
          </button>
        </div>
      )}
    </>
  );
}
