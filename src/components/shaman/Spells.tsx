import { levelOf, pseudoInt, type ShamanSheet } from '../../lib/shaman/play/sheet';
import { formatCount } from '../../lib/text/format';
import { present } from '../../lib/calculator/answer';
import { EditButton, MoveButton, Section } from '../sheet/parts';
import type { ViewProps } from '../sheet/view';

const FEEDERS = { fetch: 'the fetch', self: 'your own MP', spirit: 'a bound spirit' };

/** The points memorised, beside what holds them. The limit itself belongs to the parent game. */
function describeMemory(sheet: ShamanSheet): string {
  const points = sheet.spells.reduce((all, { points = 0 }) => all + points, 0);
  const room = present([
    sheet.int !== undefined && `INT ${sheet.int}`,
    pseudoInt(sheet) > 0 && `${pseudoInt(sheet)} pseudo-INT`,
  ]);
  return `${formatCount(points, 'point')} memorised${room.length > 0 ? `, with ${room.join(' and ')}` : ''}.`;
}

export function Spells({ sheet, go }: ViewProps<ShamanSheet>) {
  const { spells, extended } = sheet;
  const canExtend = extended.length < levelOf(sheet, 'spell-extension');
  const moves = present([
    canExtend && { label: 'Keep one up', action: 'extend' },
    { label: 'Learn a spell', action: 'learn' },
  ]);
  return (
    <Section title="Spells" {...{ moves, go }}>
      <ul class="rows">
        {extended.map(({ id, name, points, from, spirit }) => (
          <li key={`${id} ${name} ${points} ${from}`}>
            <div>
              <span class="spell-points kept-up">{points}</span>
              <span>
                <b>{name}</b>
                <span class="hint">Kept up by {spirit ?? FEEDERS[from]}</span>
              </span>
            </div>
            <MoveButton
              move={{ label: 'Drop', action: 'drop', values: { item: id } }}
              about={name}
              kind="quiet"
              go={go}
            />
          </li>
        ))}
        {spells.map((spell) => {
          const { id, name, points, variable, attack } = spell;
          const kind = present([variable && 'variable', attack && 'attack']).join(', ');
          return (
            <li key={`${id} ${name} ${points} ${kind}`}>
              <button type="button" onClick={() => go({ action: 'cast', values: { spells: name } })}>
                <span class="spell-points">
                  {points}
                  <span class="unseen"> points: </span>
                </span>
                <span>
                  <b>{name}</b>
                  <span class="hint">{kind}</span>
                </span>
                <span class="verb">Cast</span>
              </button>
              <EditButton list="spells" item={spell} title={name} go={go} />
            </li>
          );
        })}
      </ul>
      <p key={describeMemory(sheet)} class="hint">
        {describeMemory(sheet)}
      </p>
    </Section>
  );
}
