import { present } from '../../lib/calculator/answer';
import { formatCount } from '../../lib/text/format';
import type { Move } from '../../lib/play/system';
import { type AspectId, ASPECTS, aspectTitle, lacksOccult, mayAttempt } from '../../lib/summoning/play/aspects';
import { poolFor, type RitualId } from '../../lib/summoning/play/pools';
import { banishMove, type Kind, KINDS, type Summoned, type SummoningSheet } from '../../lib/summoning/play/system';
import { serviceOf, truceOf } from '../../lib/summoning/play/terms';
import { describeFlaws } from '../../lib/summoning/research';
import { ELEMENTAL_DAYS } from '../../lib/summoning/rituals';
import { EditButton, MoveButton, Ruled, Section } from '../sheet/parts';
import { defineView, type ViewProps } from '../sheet/view';
import { Sigil } from '../page/Sigil';
import { SIGNS } from './signs';
import styles from './view.css?url';

type Props = ViewProps<SummoningSheet>;

const SUMMONS: readonly [AspectId, Kind, RitualId, Move][] = [
  ['beasts', 'beast', 'call', { action: 'beast', values: { rolling: 'call' } }],
  ['mortals', 'mortal', 'mortal', { action: 'mortal' }],
  ['demons', 'demon', 'demon', { action: 'pool', values: { ritual: 'demon' } }],
  ['elementals', 'elemental', 'elemental', { action: 'pool', values: { ritual: 'elemental' } }],
  ['ghosts', 'ghost', 'ghost', { action: 'ghost' }],
  ['spirits', 'spirit', 'beckon', { action: 'beckon' }],
];

const BEGIN_RESEARCH = { action: 'demon-research', values: { name: '' } };
const ADD_ASPECT = { action: 'add', values: { list: 'aspects' } };

const describePool = (dice?: number) => (dice === undefined ? '– dice' : formatCount(dice, 'die', 'dice'));

function SummonButtons({ sheet, go }: Props) {
  return (
    <ul class="aspects" aria-label="Summon">
      {SUMMONS.filter(([aspect]) => mayAttempt(sheet, aspect)).map(([aspect, kind, ritual, move]) => {
        const isBeyond = lacksOccult(sheet, aspect);
        const hint = isBeyond ? `at Occult ${ASPECTS[aspect].occult}` : describePool(poolFor(sheet, ritual));
        return (
          <li key={kind} class={isBeyond ? 'beyond' : undefined}>
            <button type="button" onClick={() => go(move)}>
              <Sigil path={SIGNS[kind]} />
              <b>{KINDS[kind]}</b>{' '}
              <span key={hint} class="hint">
                {hint}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Shows a dot for each day of an elemental's term of service, filled for the days that remain. */
function DaysLeft({ days }: { days: number }) {
  return (
    <span class="beads" aria-hidden="true">
      {Array.from({ length: ELEMENTAL_DAYS.service }, (_, index) => (
        <i class={index < days ? 'left' : undefined} />
      ))}
    </span>
  );
}

function Being({ being, sheet, go }: Props & { being: Summoned }) {
  const { name, kind, control, service = 0 } = being;
  const [truce, serving] = [truceOf(being, sheet), serviceOf(being, sheet)];
  const order = { label: 'Command', action: 'beast', values: { rolling: 'command', name } };
  const move = kind === 'demon' ? banishMove(being) : kind === 'beast' && order;
  const facts = present([KINDS[kind], control !== undefined && `control ${control}`, truce && `truce ${truce.text}`]);
  return (
    <li class={serving?.isOver ? 'being over' : 'being'}>
      <div>
        <Sigil path={SIGNS[kind]} />
        <span key={[name, ...facts, serving?.text].join()}>
          <b>{name}</b>
          <span class="hint">{facts.join(' · ')}</span>
          {serving && (
            <span class="service">
              <DaysLeft days={service - sheet.day} />
              <span>
                <span class="unseen">Service: </span>
                {serving.text}
              </span>
            </span>
          )}
        </span>
      </div>
      {move && <MoveButton {...{ move, go }} about={name} />}
      <EditButton list="summoned" item={being} title={name} go={go} />
    </li>
  );
}

function Beings({ sheet, go }: Props) {
  const empty = sheet.summoned.length === 0 && 'Name what you summon, and it is kept here with its terms.';
  const moves = [{ label: 'Add by hand', action: 'add', values: { list: 'summoned' } }];
  return (
    <Section title="Summoned" {...{ moves, empty, go }}>
      <ul class="rows">
        {sheet.summoned.map((being) => (
          <Being key={being.id} {...{ being, sheet, go }} />
        ))}
      </ul>
    </Section>
  );
}

function Research({ sheet, go }: Props) {
  const { research } = sheet;
  if (research.length === 0) return null;
  return (
    <Section title="Research" moves={[{ label: 'Begin a project', ...BEGIN_RESEARCH }]} go={go}>
      <ul class="rows">
        {research.map((project) => {
          const { id, name, essence, safe, progress, needed, finished } = project;
          const tally = finished ? 'Deciphered' : `${progress} of ${needed ?? '–'}`;
          const facts = present([tally, essence !== undefined && `Essence ${essence}`, safe && 'safer']).join(' · ');
          const flaws = finished && !safe ? `Flawed: ${describeFlaws(sheet)}` : '';
          return (
            <li key={id} class="project">
              <button type="button" onClick={() => go({ action: 'demon-research', values: { name } })}>
                <span key={name + facts + flaws}>
                  <b>{name}</b>
                  <span class="hint">{facts}</span>
                  {flaws ? (
                    <span class="hint">{flaws}</span>
                  ) : (
                    <svg class="gauge" aria-hidden="true">
                      <rect width={`${needed ? 100 * Math.min(1, progress / needed) : 0}%`} height="100%" />
                    </svg>
                  )}
                </span>
                <span key={finished} class="verb">
                  {finished ? 'Try it' : 'Study'}
                </span>
              </button>
              <EditButton list="research" item={project} title={name} go={go} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function KnownAspects({ sheet: { aspects }, go }: Props) {
  if (aspects.length === 0) return null;
  return (
    <Section title="Aspects" moves={[{ label: 'Add an aspect', ...ADD_ASPECT }]} go={go}>
      <ul class="rows">
        {aspects.map((aspect) => (
          <li key={aspect.id}>
            <div>
              <span key={aspectTitle(aspect)}>
                <b>{aspectTitle(aspect)}</b>
                {aspect.narrowing && (
                  <span class="hint">
                    <Ruled by="summoning/halved-cost">Half the cost to learn</Ruled>
                  </span>
                )}
              </span>
            </div>
            <EditButton list="aspects" item={aspect} title={aspectTitle(aspect)} go={go} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** A list that is still empty has one button here, and no section of its own. */
function EmptyLists({ sheet, go }: Props) {
  const moves = present([
    sheet.research.length === 0 && { label: 'Research a demon', ...BEGIN_RESEARCH },
    sheet.aspects.length === 0 && { label: 'List your aspects', ...ADD_ASPECT },
  ]);
  if (moves.length === 0) return null;
  return (
    <div class="empty-lists off-paper">
      {moves.map((move) => (
        <MoveButton key={move.label} {...{ move, go }} kind="quiet" />
      ))}
    </div>
  );
}

export default defineView<SummoningSheet>({
  styles,
  rank: ({ occult }) => (occult === undefined ? undefined : `Occult ${occult}`),
  // The aspect buttons in `Lists` replace the usual moves.
  moves: () => [],
  Lists: (props) => (
    <>
      <SummonButtons {...props} />
      <Beings {...props} />
      <Research {...props} />
      <KnownAspects {...props} />
      <EmptyLists {...props} />
    </>
  ),
});
