// A note from format 1 or 2 may hold only a calculator's inputs, which that calculator must put into words.
import { loadCalculator } from '../../browser/systems/calculators';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { describeInputs } from '../../lib/calculator/describe';
import type { Card } from '../../lib/game-table/cards';

const loaded = new Map<string, Calculator>();

const holdsOnlyInputs = ({ tool, lines }: Card) => tool !== '' && lines.length === 0;

/** A calculator that fails to load only leaves its notes without their description. */
export const loadCalculatorsOf = (cards: readonly Card[]) =>
  Promise.allSettled(
    [...new Set(cards.filter(holdsOnlyInputs).map(({ tool }) => tool))].map(async (tool) =>
      loaded.set(tool, await loadCalculator(tool)),
    ),
  );

export function inputsInWords(card: Card): string | undefined {
  const calculator = holdsOnlyInputs(card) ? loaded.get(card.tool) : undefined;
  return (
    calculator &&
    `${calculator.title}: ${describeInputs(calculator, card.values, evaluate(calculator, card.values)).join(' · ')}`
  );
}
