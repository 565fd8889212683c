// Shows the stage of the shaman's trip to the spirit plane, and any spirit met there.
import { present } from '../../lib/calculator/answer';
import { formatCount } from '../../lib/text/format';
import type { LabelledMove } from '../../lib/play/system';
import { formatDuration } from '../../lib/play/wording';
import { levelOf, type Foe, type ShamanSheet } from '../../lib/shaman/play/sheet';
import { EditButton, MoveButton } from '../sheet/parts';
import { KEEP, type ViewProps } from '../sheet/view';
import { Sigil } from '../page/Sigil';
import { isListed } from '../../lib/shaman/play/foes';

export const SPIRIT = 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1.5M14.5 10v1.5';
export const EYE = 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z';

const STAGES = {
  Body: 'M12 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM4 20c5-2 11-2 16 0M6 17c1-7 11-7 12 0',
  Search: EYE,
  Meet: SPIRIT,
  Fight: 'M14 2 5 14h6l-1 8 9-12h-6z',
  Trap: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 4v16M12 3v18M16 4v16',
};

function stageOf({ met, discorporate }: ShamanSheet): keyof typeof STAGES {
  if (!met) return discorporate ? 'Search' : 'Body';
  return met.left === undefined ? 'Meet' : met.left > 0 ? 'Fight' : 'Trap';
}

/** Returns the moves for the current stage, with the trip's next step first. */
export function tripMoves(sheet: ShamanSheet): LabelledMove[] {
  const { discorporate, trip, rest } = sheet;
  const home = discorporate && { label: 'Come home', action: 'return' };
  const fight = { label: 'Fight', action: 'spirit-combat' };
  const leave = { label: 'Leave it', action: 'part' };
  const moves = {
    Body: [
      { label: 'Leave the body', action: 'discorporate' },
      rest > 0 && { label: `Rest ${rest}\u00a0h`, action: 'wait', values: { hours: String(rest) } },
      fight,
    ],
    Search: [{ label: trip.searches > 0 ? 'Search again' : 'Search', action: 'rarity' }, fight, home],
    Meet: [{ label: 'Roll its MP', action: 'meet' }, leave, home],
    Fight: [
      { ...fight, label: 'Fight it', values: { foe: sheet.met?.id } },
      levelOf(sheet, 'hide-soul') > 0 && { label: 'Hide', action: 'hide-soul' },
      leave,
    ],
    Trap: [levelOf(sheet, 'spirit-trapping') > 0 && { label: 'Trap it', action: 'trap' }, leave, home],
  };
  return present<LabelledMove>(moves[stageOf(sheet)]);
}

function describeTrip({ discorporate, trip: { searches, hours, mp } }: ShamanSheet): string {
  if (!discorporate) return 'Leaving takes an hour, once you have made a Summon roll.';
  if (searches === 0) return 'No MP come back until you are home.';
  return `${formatCount(searches, 'search', 'searches')} so far: ${formatDuration(hours) || 'no time'}, ${mp} MP.`;
}

function FoeStatus({ foe, isLatest, go }: Pick<ViewProps, 'go'> & { foe: Foe; isLatest: boolean }) {
  const { id, name, dice, mp, left, fetch, possessing } = foe;
  const moves = present<LabelledMove>([
    !isLatest && Boolean(left) && { label: 'Fight', action: 'spirit-combat', values: { foe: id } },
    !isLatest && !possessing && { label: 'Leave', action: 'part', values: { foe: id } },
    { label: 'Keep', action: KEEP, values: { list: 'foes', item: id } },
  ]);
  return (
    <div class="met">
      <p key={`${name} ${left} ${mp} ${fetch}`}>
        <b>{name}</b>
        {mp ? (
          <span>
            {left ? `${left} of ${mp} MP` : `Beaten · ${mp} MP`}
            {fetch ? ` + ${fetch}` : ''}
          </span>
        ) : (
          <span>{dice ?? '?'} MP</span>
        )}
      </p>
      {mp ? (
        <svg class="gauge" aria-hidden="true">
          <rect width={`${(100 * (left ?? 0)) / mp}%`} height="100%" />
        </svg>
      ) : null}
      <div class="foe-moves">
        {moves.map((move) => (
          <MoveButton key={move.label} {...{ move, go }} about={name} kind="quiet" />
        ))}
        {isListed(foe) && <EditButton list="foes" item={foe} title={name} go={go} />}
      </div>
    </div>
  );
}

export function Trip({ sheet, go }: ViewProps<ShamanSheet>) {
  const { discorporate, met } = sheet;
  const [stage, words] = [stageOf(sheet), describeTrip(sheet)];
  return (
    <section class={discorporate ? 'trip away' : 'trip'} aria-label="The trip">
      <ol>
        {Object.entries(STAGES).map(([name, path]) => (
          <li aria-current={name === stage ? 'step' : undefined}>
            <Sigil path={path} />
            {name}
          </li>
        ))}
      </ol>
      {sheet.foes.map((foe) => (
        <FoeStatus key={foe.id} {...{ foe, go }} isLatest={foe === met} />
      ))}
      <p key={words}>
        <b>{discorporate ? 'On the spirit plane.' : 'In the body.'}</b> {words}
      </p>
      {met?.critical && <MoveButton move={{ label: 'If the GM picks a node, roll it', action: 'node' }} go={go} />}
    </section>
  );
}
