import { useState } from 'preact/hooks';
import { present } from '../../lib/calculator/answer';
import { FETISH_COSTS } from '../../lib/binding/fetish';
import { type Fetish, STATES } from '../../lib/binding/play/system';
import { EditButton, ItemNote, MoveButton } from '../sheet/parts';
import type { ViewProps } from '../sheet/view';

const CHARM = 'M20 17l14 15-14 15L6 32zM20 17c-7-5-4-10 0-10s7 5 0 10';
const WISP = 'M0 7c-6-1-6-6-2.5-9.5C-1-4-.5-6-1-8c6 3.5 9 14 1 15z';

/** For each fetish state, the spirit's SVG transform and the path that joins it to the charm. */
const PLACES = {
  held: { at: 'translate(20 32) scale(.9)', trail: '' },
  commanded: { at: 'translate(40 13) scale(1.15)', trail: 'M20 32c14 2 19-3 20-11' },
  loose: { at: 'translate(43 10) rotate(35) scale(1.15)', trail: 'M20 32c4-10 16 2 12-8-1-4 3-4 5-6' },
};

function Charm({ state }: Pick<Fetish, 'state'>) {
  const { at, trail } = PLACES[state];
  return (
    <svg class="charm" viewBox="2 0 52 50" aria-hidden="true">
      <path class="body" d={CHARM} />
      {trail && <path class="trail" d={trail} />}
      <path class="wisp" d={WISP} transform={at} />
    </svg>
  );
}

export function FetishCard({ fetish, go }: Pick<ViewProps, 'go'> & { fetish: Fetish }) {
  const { id: item, name, intensity, pow, state, attitude, roams } = fetish;
  const [showsMore, setShowsMore] = useState(false);
  const command = (label: string) => ({ label, action: 'command', values: { item } });
  const moves = {
    held: [command('Release and command')],
    commanded: [{ label: 'Recall', action: 'recall', values: { item } }, command('Command')],
    loose: [command('Command again')],
  }[state];
  const rank = intensity ?? 1;
  const more = present([
    rank < FETISH_COSTS.length && { label: 'Upgrade', action: 'fetish', values: { action: 'upgrade', item } },
    rank <= FETISH_COSTS.length && { label: 'Swap', action: 'fetish', values: { action: 'swap', item } },
    { label: 'Break', action: 'break', values: { item } },
  ]);
  const facts = present([
    intensity !== undefined && `Intensity ${intensity}`,
    pow !== undefined && `POW ${pow}`,
    attitude === 'hostile' && attitude,
  ]).join(' · ');
  return (
    <li class={`fetish ${state}`}>
      <Charm state={state} />
      <h3 key={name}>{name}</h3>
      <p key={`${state} ${roams}`} class="state">
        {STATES[state]}
        {roams !== undefined && `, ${roams} m`}
      </p>
      <p key={facts} class="hint">
        {facts}
        <ItemNote item={fetish} />
      </p>
      <div class="buttons">
        {moves.map((move, index) => (
          <MoveButton key={index} {...{ move, go }} about={name} kind={index === 0 ? 'primary' : ''} />
        ))}
        <button type="button" class="button quiet" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
          More<span class="unseen">: {name}</span>
        </button>
      </div>
      {showsMore && (
        <div class="buttons more">
          {more.map((move) => (
            <MoveButton key={move.label} {...{ move, go }} about={name} />
          ))}
          <EditButton list="fetishes" item={fetish} title={name} go={go} />
        </div>
      )}
    </li>
  );
}
