import { MEDIUM_WEIGHT } from '../../lib/druid/media';
import { cycleName, plantOf, standardCycle } from '../../lib/druid/play/cycles';
import { unfinishedStudy } from '../../lib/druid/play/spells';
import { type DruidSheet, sprigTitle } from '../../lib/druid/play/system';
import { SHAPECHANGE_DRL } from '../../lib/druid/shapechange';
import { baseCost } from '../../lib/druid/spell-cost';
import { formatList, formatNumber, formatSigned } from '../../lib/text/format';
import { ItemNote, EditButton, MoveButton, Section } from '../sheet/parts';
import { defineView, type ViewProps } from '../sheet/view';
import { SprigPicture } from './SprigPicture';
import styles from './view.css?url';

function Spells({ sheet: { spells, penalty }, go }: ViewProps<DruidSheet>) {
  const empty =
    spells.length === 0 &&
    'The rules come with no spell lists. Write in those that your druid knows, and each is a tap away.';
  const unfinished = spells.find(unfinishedStudy);
  const moves = [
    ...(unfinished ? [{ label: 'Study', action: 'study', values: { spell: unfinished.id } }] : []),
    { label: 'Learn a spell', action: 'learn' },
  ];
  return (
    <Section title="Spells" {...{ moves, empty, go }}>
      <ul class="rows">
        {spells.map((spell) => {
          const { id, name, level = 1, cycle, command } = spell;
          const { sp, ip } = baseCost(level);
          const study = unfinishedStudy(spell);
          return (
            <li key={id}>
              <button type="button" onClick={() => go({ action: 'throw', values: { spell: id } })}>
                <span class={`spell-level cycle-${standardCycle(cycle) ? cycle : 'other'}`}>
                  <span class="unseen">Level </span>
                  {level}
                </span>
                <span>
                  <b>{name}</b>
                  <span class="hint">
                    {cycle && `${cycleName(cycle)}${command && !name.endsWith('Command') ? ' Command' : ''} · `}
                    {sp} SP, {ip} IP
                    {study && ` · ${formatNumber(study.studied)}/${formatNumber(study.hours)}\u00a0h\u00a0learnt`}
                  </span>
                </span>
                <span class="verb">Cast</span>
              </button>
              <EditButton list="spells" item={spell} title={name} go={go} />
            </li>
          );
        })}
      </ul>
      {penalty < 0 && <p class="hint">Overlearning costs {formatSigned(penalty)} on every Throw.</p>}
    </Section>
  );
}

function Sprigs({ sheet: { media }, go }: ViewProps<DruidSheet>) {
  const moves = [
    ...(media.length > 0 ? [{ label: 'New Moon', action: 'new-moon' }] : []),
    { label: 'Harvest', action: 'media' },
  ];
  const empty = media.length === 0 && 'A sprig adds its bonus to one cast, and fades at each New Moon.';
  return (
    <Section title="Sprigs" {...{ moves, empty, go }}>
      <ul class="sprigs">
        {media.map((sprig) => {
          const { id, cycle, bonus = 0, fresh = bonus } = sprig;
          return (
            <li key={id}>
              <button
                type="button"
                title={`Change ${sprigTitle(sprig)}`}
                onClick={() => go({ action: 'edit', values: { list: 'media', item: id } })}
              >
                <SprigPicture {...sprig} />
                <span>{plantOf(cycle)}</span>
                <b key={bonus}>
                  {formatSigned(bonus)}
                  {fresh > bonus && <span class="hint"> of {fresh}</span>}
                </b>
              </button>
            </li>
          );
        })}
      </ul>
      {media.map(
        (sprig) =>
          typeof sprig.note === 'string' && (
            <p key={sprig.id} class="hint">
              {sprigTitle(sprig)} <ItemNote item={sprig} />
            </p>
          ),
      )}
      {media.length > 0 && <p class="hint">Encumbrance: {formatNumber(media.length * MEDIUM_WEIGHT)} wt pts.</p>}
    </Section>
  );
}

function Shapes({ sheet, go }: ViewProps<DruidSheet>) {
  const used = sheet['forms-used'];
  return (
    <Section title="Shapechange" moves={sheet.shape && [{ label: 'Change back', action: 'change-back' }]} go={go}>
      <p class="hint">
        {sheet.shape && `You are a ${sheet.shape}. `}
        {used.length > 0
          ? `Used until midnight: ${formatList(used, 'and')}.`
          : 'Mammal, reptile and bird are all open today.'}
      </p>
      <MoveButton move={{ label: 'Change shape', action: 'shapechange' }} go={go} />
    </Section>
  );
}

export default defineView<DruidSheet>({
  styles,
  rank: ({ drl }) => (drl === undefined ? undefined : `DrL ${formatNumber(drl, 4)}`),
  moves: () => [
    { label: 'Cast', action: 'throw' },
    { label: 'Instress', action: 'instress' },
    { label: 'Summon', action: 'summon-spirit' },
  ],
  Lists: (props) => (
    <>
      <Spells {...props} />
      <Sprigs {...props} />
      {(props.sheet.drl ?? 0) >= SHAPECHANGE_DRL && <Shapes {...props} />}
    </>
  ),
});
