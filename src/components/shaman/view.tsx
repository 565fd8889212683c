import { present } from '../../lib/calculator/answer';
import type { LabelledMove } from '../../lib/play/system';
import { freeTraps, levelOf, type ShamanSheet } from '../../lib/shaman/play/sheet';
import { EditButton, MoveButton, Section } from '../sheet/parts';
import { defineView, type ViewProps } from '../sheet/view';
import { Sigil } from '../page/Sigil';
import { Abilities } from './Abilities';
import { Cults } from './Cults';
import { Spells } from './Spells';
import { SPIRIT, Trip, tripMoves } from './Trip';
import styles from './view.css?url';

const NODE =
  'M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.5 2.5M16.5 16.5 19 19M19 5l-2.5 2.5M7.5 16.5 5 19';
const TABOO = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.6 5.6l12.8 12.8';

function Spirits({ sheet, go }: ViewProps<ShamanSheet>) {
  const { spirits, fetch } = sheet;
  const room = levelOf(sheet, 'spirit-trapping');
  const moves = [
    freeTraps(sheet) > 0
      ? { label: 'Trap', action: 'trap' }
      : { label: 'Add by hand', action: 'add', values: { list: 'spirits' } },
  ];
  const empty =
    spirits.length === 0 && 'Each level of Spirit Trapping holds one spirit, with no more MP than the fetch has.';
  const title = room > 0 ? `In the fetch: ${spirits.length} of ${room}` : 'In the fetch';
  return (
    <Section key={title} {...{ title, moves, empty, go }}>
      <ul class="rows">
        {spirits.map((spirit) => {
          const { id, name = 'A spirit', mp = 0 } = spirit;
          return (
            <li key={`${id} ${name} ${mp}`} class={mp > fetch ? 'straining' : undefined}>
              <div>
                <Sigil path={SPIRIT} />
                <span>
                  <b>{name}</b>
                  <span class="hint">
                    {mp} MP{mp > fetch && ', more than the fetch has'}
                  </span>
                </span>
              </div>
              <MoveButton
                move={{ label: 'Release', action: 'release', values: { item: id } }}
                about={name}
                kind="quiet"
                go={go}
              />
              <EditButton list="spirits" item={spirit} title={name} go={go} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Taboos({ sheet: { taboos }, go }: ViewProps<ShamanSheet>) {
  return (
    <Section title="Taboos" moves={[{ label: 'Take a taboo', action: 'taboo' }]} go={go}>
      <ul class="rows">
        {taboos.map((taboo) => (
          <li key={taboo.id + taboo.text}>
            <div>
              <Sigil path={TABOO} />
              <i class="vow">{taboo.text}</i>
            </div>
            <EditButton list="taboos" item={taboo} title={taboo.text ?? 'the taboo'} go={go} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Nodes({ sheet: { nodes, unrolled }, go }: ViewProps<ShamanSheet>) {
  const rows = [
    ...nodes.map((item) => ({ list: 'nodes', item, runes: item.runes ?? '' })),
    ...unrolled.map((item) => ({ list: 'unrolled', item, runes: 'Not yet rolled' })),
  ];
  return (
    <Section title="Nodes" moves={[{ label: 'Roll a node', action: 'node' }]} go={go}>
      <ul class="rows">
        {rows.map(({ list, item, runes }) => (
          <li key={item.id + item.name + runes}>
            <div>
              <Sigil path={NODE} />
              <span>
                <b>{item.name ?? runes}</b>
                {item.name && <span class="hint">{runes}</span>}
              </span>
            </div>
            <EditButton {...{ list, item, go }} title={item.name ?? runes} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The sections that this shaman has anything in. */
const sectionsOf = (sheet: ShamanSheet) => ({
  spells: sheet.spells.length + sheet.extended.length > 0,
  spirits: sheet.spirits.length + levelOf(sheet, 'spirit-trapping') > 0,
  cults: sheet.cults.length + sheet['rune-spells'].length > 0,
  taboos: sheet.taboos.length > 0,
  nodes: sheet.nodes.length + sheet.unrolled.length > 0,
});

/** The way into each section that is still empty, and the rarer actions in a fold. */
function OtherMoves({ sheet, go }: ViewProps<ShamanSheet>) {
  const has = sectionsOf(sheet);
  const first = present([
    !has.spells && { label: 'Learn a spell', action: 'learn' },
    !has.taboos && { label: 'Take a taboo', action: 'taboo' },
    !has.nodes && { label: 'Roll a node', action: 'node' },
  ]);
  const rarer = present<LabelledMove>([
    { label: 'Meet a spirit or a rival', action: 'meet' },
    { label: 'Skill roll', action: 'skill-roll' },
    { label: 'Resistance roll', action: 'resistance-roll' },
    { label: 'Give POW to the fetch', action: 'sacrifice' },
    { label: 'Summon a cult’s spirit', action: 'summon-cult' },
    { label: 'Join a spirit cult', action: 'join-cult' },
    sheet.cults.length > 0 && { label: 'Break a cult’s taboo', action: 'break-taboo' },
    !has.spirits && { label: 'Add a held spirit', action: 'add', values: { list: 'spirits' } },
  ]);
  const buttons = (moves: LabelledMove[]) => (
    <div class="buttons">
      {moves.map((move) => (
        <MoveButton key={move.label} {...{ move, go }} kind="quiet" />
      ))}
    </div>
  );
  return (
    <div class="other-moves">
      {first.length > 0 && buttons(first)}
      <details>
        <summary>Other rolls and rituals</summary>
        {buttons(rarer)}
      </details>
    </div>
  );
}

function Lists(props: ViewProps<ShamanSheet>) {
  const has = sectionsOf(props.sheet);
  return (
    <>
      {has.spells && <Spells {...props} />}
      <Abilities {...props} />
      {has.spirits && <Spirits {...props} />}
      {has.cults && <Cults {...props} />}
      {has.taboos && <Taboos {...props} />}
      {has.nodes && <Nodes {...props} />}
      <OtherMoves {...props} />
    </>
  );
}

export default defineView<ShamanSheet>({
  styles,
  rank: ({ skill }) => (skill === undefined ? undefined : `Travel ${skill}%`),
  Figures: Trip,
  moves: tripMoves,
  Lists,
});
