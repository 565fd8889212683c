import { present } from '../../lib/calculator/answer';
import type { Cult, RuneSpell, ShamanSheet } from '../../lib/shaman/play/sheet';
import { Sigil } from '../page/Sigil';
import { EditButton, MoveButton, Section } from '../sheet/parts';
import type { ViewProps } from '../sheet/view';

const SHRINE = 'M4 21h16M6 21V11M18 21V11M3 11l9-7 9 7zM12 19c-2-1-2-3 0-5 2 2 2 4 0 5z';
const SUMMON = {
  none: 'Member',
  ready: 'Summon is ready',
  cast: 'Summoned, and expects worship',
  spent: 'Summon is spent',
};

type Props = ViewProps<ShamanSheet>;

function RuneSpellRow({ spell, go }: Pick<Props, 'go'> & { spell: RuneSpell }) {
  const { id, name = 'A Rune spell', points, spent } = spell;
  return (
    <li class="chosen">
      <span key={`${name} ${points} ${spent}`}>
        {name} {points}
        {spent && <span class="hint">spent</span>}
      </span>
      {!spent && (
        <MoveButton
          move={{ label: 'Cast', action: 'cast-rune-spell', values: { item: id } }}
          about={name}
          kind="quiet"
          go={go}
        />
      )}
      <EditButton list="rune-spells" item={spell} title={name} go={go} />
    </li>
  );
}

function CultRow({ cult, sheet, go }: Props & { cult: Cult }) {
  const { id, name, summon, delayed = 0, broken } = cult;
  const facts = present([
    SUMMON[summon],
    delayed > sheet.day && `delayed to day ${delayed}`,
    broken && 'taboo broken',
  ]).join(' · ');
  return (
    <li>
      <button type="button" onClick={() => go({ action: 'worship', values: { cult: id } })}>
        <Sigil path={SHRINE} />
        <span key={name + facts}>
          <b>{name}</b>
          <span class="hint">{facts}</span>
        </span>
        <span class="verb">Worship</span>
      </button>
      <EditButton list="cults" item={cult} title={name} go={go} />
    </li>
  );
}

export function Cults({ sheet, go }: Props) {
  const spellsOf = (cult?: string) =>
    sheet['rune-spells']
      .filter((spell) => spell.cult === cult)
      .map((spell) => <RuneSpellRow key={spell.id} {...{ spell, go }} />);
  const moves = present([
    sheet.cults.some(({ worshipped }) => worshipped) && { label: 'Gain a Rune spell', action: 'gain-rune-spell' },
  ]);
  return (
    <Section title="Spirit cults" {...{ moves, go }}>
      <ul class="rows">
        {sheet.cults.map((cult) => [<CultRow key={cult.id} {...{ cult, sheet, go }} />, spellsOf(cult.id)])}
        {spellsOf(undefined)}
      </ul>
    </Section>
  );
}
