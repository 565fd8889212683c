import type { ComponentChildren } from 'preact';
import { ruleHref, toolHref } from '../../browser/address/links';
import { kindOf } from '../../browser/systems/cards';
import { present } from '../../lib/calculator/answer';
import { filterValues, type Values } from '../../lib/calculator/input';
import { readCard } from '../../lib/game-table/card-uses';
import { type Card, HOUSE_RULE, NOTE, systemOfCard } from '../../lib/game-table/cards';
import { formatCount, formatNumber } from '../../lib/text/format';
import { Sigil } from '../page/Sigil';

const NOTE_SIGN = 'M6 3h9l4 4v14H6zM15 3v4h4M9 12h7M9 16h7';
/** A longer fact is set as a line of text, not as a figure. */
const LONGEST_FIGURE = 14;

export const kindLabel = (card: Pick<Card, 'kind'>) =>
  kindOf(card)?.label ?? { [NOTE]: 'Note', [HOUSE_RULE]: 'At our table' }[card.kind] ?? 'From a newer edition';

function describeDeadline({ due, repeat, deadline }: Card): string {
  const day =
    due !== undefined && `Due on day ${formatNumber(due)}${repeat ? `, and every ${formatCount(repeat, 'day')}` : ''}`;
  return present([day, deadline && `Deadline: ${deadline}`]).join(' · ');
}

interface Props {
  card: Card;
  /** The table's rulings. */
  switches?: Values;
  /** Where the name leads, if not to the card's rule or calculator. */
  href?: string;
  /** The table's day, by which a note may be due. */
  day?: number;
  id?: string;
  /** Describes the inputs that a note holds, if it has no result to show. */
  inputs?: string;
  children?: ComponentChildren;
}

/** A card as an entry of the field guide: its sigil, its name, its numbers and then its words. */
export function CardView({ card, switches, href, day, id, inputs, children }: Props) {
  const { name, note, shared, values, tool, rule, lines, due = Infinity, done } = card;
  const [system, kind] = [systemOfCard(card), kindOf(card)];
  const facts = kind ? readCard(kind, values, switches).facts.filter(({ text }) => text !== name) : [];
  const link =
    href ??
    (rule
      ? ruleHref(rule)
      : tool &&
        toolHref(
          tool,
          filterValues(values, (_, text) => text),
        ));
  const [headline = inputs, ...details] = kind ? present([values.about]) : lines;
  const [deadline, isDue] = [describeDeadline(card), !done && day !== undefined && due <= day];
  return (
    <li id={id} class={done ? 'table-card done' : 'table-card'} data-system={system}>
      <header>
        {system ? <Sigil name={system} /> : <Sigil path={NOTE_SIGN} />}
        <div>
          <p class="label">{kindLabel(card)}</p>
          <h3>{link ? <a href={link}>{name}</a> : name}</h3>
        </div>
      </header>
      {facts.length > 0 && (
        <dl>
          {facts.map(({ label, text }) => (
            <div class={String(text).length > LONGEST_FIGURE ? 'long' : undefined}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {card.kind === HOUSE_RULE ? <p class="words">{lines.join('\n')}</p> : headline && <p class="words">{headline}</p>}
      {card.kind !== HOUSE_RULE && details.length > 0 && (
        <details>
          <summary class="hint">Details</summary>
          <p class="words">{details.join('\n')}</p>
        </details>
      )}
      {deadline && <p class={isDue ? 'deadline due' : 'deadline'}>{deadline}</p>}
      {note && (
        <p class="words own-note">
          {kind && <span class="label">{shared ? 'Note' : 'GM only'} </span>}
          {note}
        </p>
      )}
      {children}
    </li>
  );
}
