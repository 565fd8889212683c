import { formatCount } from '../../lib/text/format';
import { ABILITIES, abilityAt, type AbilityId } from '../../lib/shaman/abilities';
import type { HeldAbility, ShamanSheet } from '../../lib/shaman/play/sheet';
import { EditButton, Section } from '../sheet/parts';
import type { ViewProps } from '../sheet/view';

/** Button labels for abilities that have their own action. Tapping any other ability shows its effects. */
const VERBS: Partial<Record<AbilityId, string>> = { 'cure-disease': 'Cure', 'hide-soul': 'Hide' };

function Ability({ held, sheet, go }: ViewProps<ShamanSheet> & { held: HeldAbility }) {
  const { name: ability, level } = held;
  const { name } = ABILITIES[ability];
  const [now, next] = [level, level + 1].map(
    (at) => abilityAt({ ability, level: at, fetchPow: sheet['fetch-pow'] }).effects[0],
  );
  const choices = sheet.choices.filter((choice) => choice.ability === ability);
  const verb = VERBS[ability];
  return (
    <>
      <li>
        <button
          type="button"
          onClick={() => go(verb ? { action: ability } : { action: 'ability', values: { ability } })}
        >
          <span key={level} class="ability-level">
            <span class="unseen">Level </span>
            {level}
          </span>
          <span>
            <b>{name}</b>
            <span key={now?.text} class="hint">
              {now?.label}: {now?.text}
              {next?.text !== now?.text && ` · next: ${next?.text}`}
            </span>
          </span>
          {verb && <span class="verb">{verb}</span>}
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
  const empty =
    abilities.length === 0 &&
    'For an experienced shaman, enter levels and taboos in the order gained, ticking “Gained before play”.';
  return (
    <Section title="Abilities" {...{ moves, empty, go }}>
      <ul class="rows">{abilities.map((held) => held.name && <Ability key={held.id} {...{ held, sheet, go }} />)}</ul>
    </Section>
  );
}
