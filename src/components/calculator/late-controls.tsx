// What half of the calculators do not show as they open. One that takes a total draws dice only after a roll or a tap.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLate } from '../../browser/loading/on-demand';
import type { Calculator } from '../../lib/calculator/calculator';

type Parts = typeof import('./late');

let parts: Parts | undefined;

const loadControls = async () => (parts ??= await import('./late'));

/** Fetches them if this calculator opens with one. */
export async function loadControlsOf({ inputs }: Calculator): Promise<void> {
  if (Object.values(inputs).some(({ control }) => control.kind === 'faces' || control.kind === 'list'))
    await loadControls();
}

/** Until the code has arrived it draws `standIn`, or nothing. */
function late<Props extends object>(
  pick: (arrived: Parts) => FunctionComponent<Props>,
  standIn?: FunctionComponent<Props>,
) {
  return (props: Props) => {
    const [arrived, setArrived] = useState(parts);
    useLayoutEffect(() => void (arrived ?? loadLate('part of the calculator', loadControls).then(setArrived)), []);
    const Part = arrived ? pick(arrived) : standIn;
    return Part ? <Part {...props} /> : null;
  };
}

export const DicePad = late((arrived) => arrived.DicePad);
// Their room is kept, so that nothing moves under a thumb when they come.
export const Faces = late(
  (arrived) => arrived.Faces,
  ({ dice }) => (
    <span class="faces">
      {dice.map(() => (
        <svg viewBox="0 0 1 1" />
      ))}
    </span>
  ),
);
export const FacesControl = late((arrived) => arrived.FacesControl);
export const ListControl = late((arrived) => arrived.ListControl);
