import { sameName } from '../../lib/journal/state';
import type { LabelledMove } from '../../lib/play/system';
import {
  ABILITIES,
  abilityAt,
  type AbilityId,
  NARROW_AFFINITY_PER_LEVEL,
  RUNE_AFFINITY_PER_LEVEL,
} from '../../lib/shaman/abilities';
import { choicesOf, type HeldAbility, pseudoInt, type ShamanSheet } from '../../lib/shaman/play/sheet';
import { sightBands } from '../../lib/shaman/second-sight';
import { formatCount } from '../../lib/text/format';
import { Sigil } from '../page/Sigil';
import { EditButton, Section } from '../sheet/parts';
import type { ViewProps } from '../sheet/view';
import { EYE } from './Trip';

/** What a tap does, for abilities that have their own action. Tapping any other ability shows its effects. */
const MOVES: Partial<Record<AbilityId, LabelledMove>> = {
  'cure-disease': { label: 'Cure', action: 'cure-disease' },
  'hide-soul': { label: 'Hide', action: 'hide-soul' },
  'magic-attack': { label: 'Roll', action: 'resistance-roll' },
  'magic-defense': { label: 'Resist', action: 'resistance-roll', values: { side: 'defender' } },
  'power-within': { label: 'Use', action: 'power-within' },
  'enhanced-second-sight': { label: 'Look', action: 'second-sight' },
  'self-resurrection': { label: 'Return', action: 'self-resurrection' },
  'show-spirit': { label: 'Show', action: 'show-spirit' },
  'spell-barrage': { label: 'Cast', action: 'cast' },
  'spell-extension': { label: 'Extend', action: 'extend' },
};

/** What the ability gives this shaman now, and what the next level would. */
function describeAbility({ name: ability, level }: HeldAbility, sheet: ShamanSheet): string {
  const [usualMax, kinds] = [sheet['species-max'], choicesOf(sheet, ability)];
  if (ability === 'mind-expansion' && kinds.length === level) return `${pseudoInt(sheet)} pseudo-INT for spells`;
  if (ability === 'soul-expansion' && usualMax !== undefined) return `Maximum POW: ${usualMax + level}`;
  if (ability === 'spirit-affinity') {
    const levels = (kind: string) => kinds.filter((other) => sameName(other, kind)).length;
    const bonus = (count: number) =>
      `+${count * RUNE_AFFINITY_PER_LEVEL}% (+${count * NARROW_AFFINITY_PER_LEVEL}% if narrower than a Rune)`;
    const distinct = kinds.filter((kind, index) => kinds.findIndex((other) => sameName(other, kind)) === index);
    return distinct.length > 1
      ? distinct.map((kind) => `${kind}: ${bonus(levels(kind))}`).join(' · ')
      : `Control: ${bonus(level)}`;
  }
  const [now, next] = [level, level + 1].map(
    (at) => abilityAt({ ability, level: at, fetchPow: sheet['fetch-pow'] }).effects[0],
  );
  return `${now?.label}: ${now?.text}${next?.text === now?.text ? '' : ` · next: ${next?.text}`}`;
}

function SecondSight({ pow, go }: Pick<ViewProps, 'go'> & { pow: number }) {
  return (
    <li>
      <button type="button" onClick={() => go({ action: 'second-sight' })}>
        <Sigil path={EYE} />
        <span>
          <b>Second Sight</b>
          <span key={pow} class="hint">
            POW {Object.values(sightBands(pow)).join(' · ')}
          </span>
        </span>
      </button>
    </li>
  );
}

function Ability({ held, sheet, go }: ViewProps<ShamanSheet> & { held: HeldAbility }) {
  const { name: ability, level } = held;
  const { name } = ABILITIES[ability];
  const choices = sheet.choices.filter((choice) => choice.ability === ability);
  const [move, gives] = [MOVES[ability], describeAbility(held, sheet)];
  return (
    <>
      <li>
        <button
          type="button"
          onClick={() =>
            go(move ? { action: move.action, values: move.values } : { action: 'ability', values: { ability } })
          }
        >
          <span key={level} class="ability-level">
            <span class="unseen">Level </span>
            {level}
          </span>
          <span>
            <b>{name}</b>
            <span key={gives} class="hint">
              {gives}
            </span>
          </span>
          {move && <span class="verb">{move.label}</span>}
        </button>
        <EditButton list="abilities" item={held} title={name} go={go} />
      </li>
      {choices.map((choice) => (
        <li key={choice.id + choice.text} class="chosen">
          <span>{choice.text}</span>
          <EditButton list="choices" item={choice} title={choice.text ?? name} go={go} />
        </li>
      ))}
    </>
  );
}

export function Abilities({ sheet, go }: ViewProps<ShamanSheet>) {
  const { abilities, next } = sheet;
  const moves = [{ label: `Gain a level: ${next > 0 ? formatCount(next, 'point') : 'free'}`, action: 'gain' }];
  return (
    <Section title="Abilities" {...{ moves, go }}>
      <ul class="rows">
        {abilities.map((held) => held.name && <Ability key={held.id} {...{ held, sheet, go }} />)}
        {sheet.pow ? <SecondSight pow={sheet.pow} go={go} /> : null}
      </ul>
      {abilities.length === 0 && (
        <p class="hint">
          For an experienced shaman, enter levels and taboos in the order gained, ticking “Gained before play”.
        </p>
      )}
    </Section>
  );
}
