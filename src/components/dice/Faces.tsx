import type { RolledDie } from '../../lib/dice/rolling';

/** Outlines on a 24 × 24 grid. Any other die is drawn as a d20. */
const D10 = 'M12 1l11 10v4l-11 8-11-8v-4z';
const OUTLINES: Record<number, string> = {
  3: 'M2 2h20v20H2z',
  4: 'M12 1l11.5 20H.5z',
  6: 'M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4',
  8: 'M12 .5 23.5 12 12 23.5.5 12z',
  10: D10,
  12: 'M12 1l11 8-4 13H5L1 9z',
  100: D10,
};
const D20 = 'M12 .5l10 6v11l-10 6-10-6v-11z';
const CORNERS = 'M7 7h0M17 17h0M17 7h0M7 17h0';
const PIPS = [
  'M12 12h0',
  'M7 7h0M17 17h0',
  'M7 7h0M12 12h0M17 17h0',
  CORNERS,
  `${CORNERS}M12 12h0`,
  `${CORNERS}M7 12h0M17 12h0`,
];

interface Props {
  dice: readonly RolledDie[];
  /** The index of a die that does not count. */
  dropped?: number;
}

/** Rolled dice, drawn as dice. */
export function Faces({ dice, dropped }: Props) {
  const label = dice
    .map(({ sides, face }, index) => `${face} on a d${sides}${index === dropped ? ', dropped' : ''}`)
    .join('; ');
  return (
    dice.length > 0 && (
      <span class="faces" role="img" aria-label={label}>
        {dice.map(({ sides, face }, index) => (
          <svg viewBox="0 0 24 24">
            <path d={OUTLINES[sides] ?? D20} />
            {sides === 6 ? (
              <path class="pips" d={PIPS[face - 1]} />
            ) : (
              <text x="12" y={sides === 4 ? 18 : 15.5} font-size={face > 99 ? 8 : 10}>
                {face}
              </text>
            )}
            {index === dropped && <path d="M0 24 24 0" />}
          </svg>
        ))}
      </span>
    )
  );
}
