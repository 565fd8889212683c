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

const SUCCESSES = ['miss', 'success', 'double'];

function describeDie({ sides, face, dropped, sign = 1, times = 1, successes = 0 }: RolledDie): string {
  const roles = [
    dropped && 'dropped',
    sign < 0 && 'subtracted',
    times > 1 && `times ${times}`,
    successes && SUCCESSES[successes],
  ];
  return [`${face} on a d${sides}`, ...roles.filter(Boolean)].join(', ');
}

function Die({ sides, face, look }: { sides: number; face: number; look?: string }) {
  return (
    <svg viewBox="0 0 24 24" class={look}>
      <path d={OUTLINES[sides] ?? D20} />
      {sides === 6 ? (
        <path class="pips" d={PIPS[face - 1]} />
      ) : (
        <text key={face} x="12" y={sides === 4 ? 18 : 15.5} font-size={face > 99 ? 8 : 10}>
          {face}
        </text>
      )}
      {(look === 'dropped' || look === 'unfit') && <path d="M0 24 24 0" />}
    </svg>
  );
}

interface Props {
  dice: readonly RolledDie[];
  /** Further faces that are not valid for this roll. */
  unfit?: readonly number[];
}

export function Faces({ dice, unfit = [] }: Props) {
  const label = [...dice.map(describeDie), ...unfit.map((face) => `${face}, not counted`)].join('; ');
  return label ? (
    <span class="faces" role="img" aria-label={label}>
      {dice.map(({ sides, face, dropped, sign = 1, times = 1, successes }) => (
        <>
          {sign < 0 && <b>−</b>}
          <Die sides={sides} face={face} look={dropped ? 'dropped' : SUCCESSES[successes ?? -1]} />
          {times > 1 && !dropped && <b key={times}>×{times}</b>}
        </>
      ))}
      {unfit.map((face) => (
        <Die sides={3} face={face} look="unfit" />
      ))}
    </span>
  ) : null;
}
