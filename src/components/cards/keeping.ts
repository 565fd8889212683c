// Begins a card from where the need arose: a calculator's answer, a thing on a sheet, or a rule.
import { readTable } from '../../browser/store/table';
import { loadKinds } from '../../browser/systems/cards';
import type { Outcome } from '../../lib/calculator/calculator';
import { describeInputs } from '../../lib/calculator/describe';
import type { Values } from '../../lib/calculator/input';
import { linkValues, toQuery } from '../../lib/calculator/link';
import { describeAnswer } from '../../lib/calculator/reports';
import type { CalculatorState } from '../../lib/calculator/state';
import { ownValues, valuesFromResult } from '../../lib/game-table/card-uses';
import { type Card, HOUSE_RULE, LONGEST_NAME, newCard, NOTE } from '../../lib/game-table/cards';
import { newId } from '../../lib/journal/entries';
import type { Item } from '../../lib/play/sheet';
import { openCardDialog } from './card-dialog';
import { whyNotKept } from './keepable';

const begin = (card: Pick<Card, 'kind'> & Partial<Card>) =>
  newCard({ id: newId(), at: new Date().toISOString(), ...card });

export const keepBlank = async (kind: string) => (
  await loadKinds(kind.split('/')[0] ?? ''),
  openCardDialog(begin({ kind }), { subject: kind })
);

/** Keeps an answer as the first kind of card that it suits, or else as a note of its inputs and result. */
export async function keepResult(state: CalculatorState, outcome: Outcome): Promise<void> {
  const { name: tool, calculator, values } = state;
  const subject = tool + toQuery(calculator, values);
  const hasResult = !whyNotKept(state, outcome);
  const deadline = outcome.results.find(({ name }) => name === 'deadline')?.text ?? '';
  const note = begin({
    kind: NOTE,
    tool,
    values: linkValues(calculator, values),
    lines: hasResult
      ? describeAnswer(calculator, values, outcome)
      : [`${calculator.title}: ${describeInputs(calculator, values, outcome).join(' · ')}`],
    deadline: deadline.length > LONGEST_NAME ? '' : deadline,
  });
  const keepNote = () => openCardDialog(note, { subject: `note ${subject}` });
  for (const [id, kind] of await loadKinds(calculator.rule?.split('/')[0] ?? '')) {
    const found = valuesFromResult(kind, tool, values, outcome);
    if (!found) continue;
    const card = begin({ kind: id, name: found.name ?? values.name ?? '', values: ownValues(kind, found) });
    return openCardDialog(card, { subject, instead: { label: 'Keep the whole result as a note', open: keepNote } });
  }
  return keepNote();
}

const asText = (value: unknown) => (value === true ? '1' : value === false || value === undefined ? '' : String(value));

/** Keeps an item of a sheet's list, as a note if no kind of card suits it. */
export async function keepItem(system: string, list: string, item: Item, title: string): Promise<void> {
  const fields: Values = Object.fromEntries(Object.entries(item).map(([name, value]) => [name, asText(value)]));
  const [id = NOTE, kind] = (await loadKinds(system)).find(([, { fromItem }]) => fromItem?.[list]) ?? [];
  const values = kind ? ownValues(kind, { ...fields, ...kind.fromItem?.[list]?.(item) }) : {};
  await openCardDialog(begin({ kind: id, name: title.slice(0, LONGEST_NAME), note: fields.note ?? '', values }), {
    subject: `${list} ${item.id}`,
  });
}

/** Opens the table's house rule for this rule, or begins one. */
export async function keepHouseRule(rule: string, title: string): Promise<void> {
  const { cards = [] } = await readTable().catch(() => ({ cards: undefined }));
  const card = cards.find((each) => each.kind === HOUSE_RULE && each.rule === rule);
  await (card
    ? openCardDialog(card)
    : openCardDialog(begin({ kind: HOUSE_RULE, rule, name: title }), { subject: rule }));
}
