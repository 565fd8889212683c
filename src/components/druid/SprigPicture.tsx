import type { Sprig } from '../../lib/druid/play/system';
import { OTHER_PLANT, PLANTS } from './pictures/plants';

/** Draws a sprig whose leaves fade and droop as its bonus falls at each New Moon. */
export function SprigPicture({ cycle = '', bonus = 0, fresh = bonus }: Sprig) {
  const { stem, leaf, leaves, berries } = (Object.hasOwn(PLANTS, cycle) && PLANTS[cycle]) || OTHER_PLANT;
  const freshness = bonus === 0 ? 0 : Math.min(1, bonus / fresh);
  const droop = (turn: number) => turn + Math.sign(turn) * (1 - freshness) * 45;
  return (
    <svg class={`sprig cycle-${PLANTS[cycle] ? cycle : 'other'}`} viewBox="0 0 48 48" aria-hidden="true">
      <path d={stem} class="stem" />
      {leaves.map(([x, y, turn]) => (
        <g transform={`translate(${x} ${y}) rotate(${droop(turn)})`}>
          <path d={leaf} class="dry" />
          <path d={leaf} class="green" opacity={freshness ** 2} />
        </g>
      ))}
      {berries.slice(0, Math.floor(berries.length * freshness + 0.3)).map(([x, y]) => (
        <circle cx={x} cy={y} r="2.6" class="berry" />
      ))}
    </svg>
  );
}
