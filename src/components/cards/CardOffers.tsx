import { useMemo } from 'preact/hooks';
import { kindOf } from '../../browser/systems/cards';
import type { Calculator } from '../../lib/calculator/calculator';
import type { Change } from '../../lib/calculator/changes';
import { filterValues } from '../../lib/calculator/input';
import { cardChange, noteChange, valuesFor } from '../../lib/game-table/card-uses';
import { type Card, NOTE } from '../../lib/game-table/cards';
import type { OnChange } from '../calculator/inputs/control';

/** More choices than this go in a menu. */
const MOST_BUTTONS = 6;

export interface FormOffer {
  label: string;
  change(): Change;
}

/** A row of the table's own things, each of which fills the form. */
export function Offers({
  title,
  offers,
  onChange,
}: {
  title: string;
  offers: readonly FormOffer[];
  onChange: OnChange;
}) {
  if (offers.length === 0) return null;
  const choose = (menu: HTMLSelectElement) => {
    const offer = offers[Number(menu.value)];
    menu.value = '';
    if (offer) onChange(offer.change());
  };
  return (
    <div class="recall buttons" role="group" aria-label={title}>
      {offers.length > MOST_BUTTONS ? (
        <select aria-label={title} onChange={({ currentTarget }) => choose(currentTarget)}>
          <option value="">{title}…</option>
          {offers.map(({ label }, index) => (
            <option value={index}>{label}</option>
          ))}
        </select>
      ) : (
        <>
          <span class="label">{title}</span>
          {offers.map(({ label, change }) => (
            <button type="button" class="button" onClick={() => onChange(change())}>
              {label}
            </button>
          ))}
        </>
      )}
    </div>
  );
}

export interface OfferedIn {
  /** The name of the action or the calculator, and its system. */
  action: string;
  system: string;
  calculator: Calculator;
  /** A character fills the form, so a note's inputs, which may be another's, are not offered. */
  isPlayed: boolean;
  onChange: OnChange;
}

/** The cards that suit a calculator or an action, by name. */
export function CardOffers({
  cards,
  action,
  system,
  calculator,
  isPlayed,
  onChange,
}: OfferedIn & { cards: readonly Card[] }) {
  const offered = useMemo(() => {
    const suited = cards.flatMap((card) => {
      const kind = card.kind.startsWith(`${system}/`) ? kindOf(card) : undefined;
      const values = kind && valuesFor(kind, card, action);
      return values || (card.kind === NOTE && card.tool === action && !card.done && !isPlayed) ? { card, values } : [];
    });
    return suited.toSorted((a, b) => a.card.name.localeCompare(b.card.name));
  }, [cards, action]);
  const offers = offered.map(({ card, values }) => ({
    label: card.name,
    change: () =>
      values
        ? cardChange(
            card.name,
            filterValues(values, (name) => calculator.inputs[name]),
          )
        : noteChange(calculator, card),
  }));
  return useMemo(() => <Offers title="Your cards" {...{ offers, onChange }} />, [offered, onChange]);
}
