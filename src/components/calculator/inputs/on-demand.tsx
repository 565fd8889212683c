// These controls load on demand: many calculators do not need them, and they would put the largest over its budget.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadOnDemand } from '../../../browser/loading/on-demand';
import type { Calculator } from '../../../lib/calculator/calculator';

type Controls = typeof import('./extra-controls');

let controls: Controls | undefined;

const loadControls = async () => (controls ??= await import('./extra-controls'));

/** Faces that answer another roll are hidden until that is made, as it may be in a link's `query`. */
export const opensWithControls = ({ inputs }: Calculator, query = '') =>
  Object.values(inputs).some(
    ({ control: { kind }, answers }) => kind === 'list' || (kind === 'faces' && (!answers || query.includes(answers))),
  );

/** Fetches the extra controls if the calculator opens with one of them. */
export async function withControls(calculator: Calculator, query?: string): Promise<Calculator> {
  if (opensWithControls(calculator, query)) await loadControls();
  return calculator;
}

/** Wraps a control so that it is fetched when it is first drawn. Until then, `placeholder` is drawn. */
function onDemand<Props extends object>(
  pick: (loaded: Controls) => FunctionComponent<Props>,
  placeholder?: FunctionComponent<Props>,
) {
  return (props: Props) => {
    const [loaded, setLoaded] = useState(controls);
    useLayoutEffect(() => void (loaded ?? loadOnDemand('part of the calculator', loadControls).then(setLoaded)), []);
    const Control = loaded ? pick(loaded) : placeholder;
    return Control ? <Control {...props} /> : null;
  };
}

export const DicePad = onDemand((loaded) => loaded.DicePad);
export const FacesControl = onDemand((loaded) => loaded.FacesControl);
export const ListControl = onDemand((loaded) => loaded.ListControl);
// The placeholder has the same size, so that the layout does not shift when the dice appear.
export const Faces = onDemand(
  (loaded) => loaded.Faces,
  ({ dice }) => (
    <span class="faces">
      {dice.map(() => (
        <svg viewBox="0 0 1 1" />
      ))}
    </span>
  ),
);
