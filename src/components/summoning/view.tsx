import { present } from '../../lib/calculator/answer';
import { formatCount } from '../../lib/text/format';
import type { Move } from '../../lib/play/system';
import { poolFor, type RitualId } from '../../lib/summoning/play/pools';
import { banishMove, type Kind, KINDS, type Summoned, type SummoningSheet } from '../../lib/summoning/play/system';
import { serviceOf, truceOf } from '../../lib/summoning/play/terms';
import { ELEMENTAL_DAYS } from '../../lib/summoning/rituals';
import { EditButton, MoveButton, Section } from '../sheet/parts';
import { defineView, type ViewProps } from '../sheet/view';
import { Sigil } from '../page/Sigil';
import { SIGNS } from './signs';
import styles from './view.css?url';

type Props = ViewProps<SummoningSheet>;

const ASPECTS: readonly [Kind, RitualId, Move][] = [
  ['beast', 'call', { action: 'beast', values: { rolling: 'call' } }],
  ['mortal', 'mortal', { action: 'mortal' }],
  ['demon', 'demon', { action: 'pool', values: { ritual: 'demon' } }],
  ['elemental', 'elemental', { action: 'pool', values: { ritual: 'elemental' } }],
  ['ghost', 'ghost', { action: 'ghost' }],
  ['spirit', 'beckon', { action: 'beckon' }],
];

const describePool = (dice?: number) => (dice === undefined ? '– dice' : formatCount(dice, 'die', 'dice'));

function Aspects({ sheet, go }: Props) {
  return (
    <ul class="aspects" aria-label="Summon">
      {ASPECTS.map(([kind, ritual, move]) => (
        <li key={kind}>
          <button type="button" onClick={() => go(move)}>
            <Sigil path={SIGNS[kind]} />
            <b>{KINDS[kind]}</b>{' '}
            <span key={poolFor(sheet, ritual)} class="hint">
              {describePool(poolFor(sheet, ritual))}
            </span>
          </button>
        </li>
      ))}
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

function Research({ sheet: { research }, go }: Props) {
  const empty =
    research.length === 0 && 'A Second Circle demon’s ritual takes weeks to decipher. The tally is kept here.';
  return (
    <Section
      title="Research"
      moves={[{ label: 'Begin a project', action: 'demon-research', values: { name: '' } }]}
      {...{ empty, go }}
    >
      <ul class="rows">
        {research.map((project) => {
          const { id, name, essence, safe, progress, needed, finished } = project;
          const tally = finished ? 'Deciphered' : `${progress} of ${needed ?? '–'}`;
          const facts = present([tally, essence !== undefined && `Essence ${essence}`, safe && 'safer']).join(' · ');
          return (
            <li key={id} class="project">
              <button type="button" onClick={() => go({ action: 'demon-research', values: { name } })}>
                <span key={name + facts}>
                  <b>{name}</b>
                  <span class="hint">{facts}</span>
                  <svg class="gauge" aria-hidden="true">
                    <rect width={`${needed ? 100 * Math.min(1, progress / needed) : 0}%`} height="100%" />
                  </svg>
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

export default defineView<SummoningSheet>({
  styles,
  rank: ({ occult }) => (occult === undefined ? undefined : `Occult ${occult}`),
  // The aspect buttons in `Lists` replace the usual moves.
  moves: () => [],
  Lists: (props) => (
    <>
      <Aspects {...props} />
      <Beings {...props} />
      <Research {...props} />
    </>
  ),
});
