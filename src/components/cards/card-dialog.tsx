// The one form in which a card is made or changed.
import { useState } from 'preact/hooks';
import { loadStyles } from '../../browser/loading/styles';
import { draftOf, setDraft } from '../../browser/store/drafts';
import { changeTableUndoably, readTable } from '../../browser/store/table';
import { savedSwitches } from '../../browser/store/switches';
import { kindOf } from '../../browser/systems/cards';
import { type Calculator, evaluate } from '../../lib/calculator/calculator';
import { startEditing } from '../../lib/calculator/editing';
import { filterValues, optional, type Values } from '../../lib/calculator/input';
import { whole } from '../../lib/calculator/inputs/whole';
import type { CardKind } from '../../lib/game-table/card-kind';
import { ownValues } from '../../lib/game-table/card-uses';
import { type Card, HOUSE_RULE, LONGEST_NAME, LONGEST_NOTE, NOTE } from '../../lib/game-table/cards';
import { removeCard, savingCard } from '../../lib/game-table/changes';
import { DUE_DAY } from '../../lib/play/notes';
import { formatList } from '../../lib/text/format';
import type { OnChange } from '../calculator/inputs/control';
import { Inputs } from '../calculator/inputs/Inputs';
import { type DraftField, DraftForm } from '../dialog/DraftForm';
import formStyles from '../dialog/draft-form.css?url';
import { openDialog } from '../dialog/open-dialog';
import styles from './cards.css?url';
import { kindLabel } from './CardView';

/** A note's own numbers. Its `values` belong to its calculator. */
const DUE: CardKind = {
  label: 'Note',
  inputs: {
    due: optional(DUE_DAY),
    repeat: optional(whole({ label: 'Again every', lasts: 'target', hint: 'Days', min: 1, max: 100_000 })),
  },
  facts: (form) => (form.onlyIf(form.peek('due') !== undefined, 'repeat'), []),
  uses: [],
};

const asCalculator = ({ label, inputs, facts }: CardKind): Calculator => ({
  title: label,
  summary: '',
  aliases: [],
  inputs,
  results: [],
  example: {},
  answer: (form) => (facts(form), { results: [] }),
});

function textFields(card: Card, isNew: boolean): [before: DraftField[], after: DraftField[]] {
  const name = {
    name: 'name',
    label: 'Name',
    longest: LONGEST_NAME,
    initial: card.name,
    required: true,
    takesFocus: isNew,
  };
  const note = { name: 'note', label: 'Note', longest: LONGEST_NOTE, initial: card.note, rows: 2 };
  const words = {
    name: 'words',
    label: 'How we play it',
    longest: LONGEST_NOTE,
    initial: card.lines.join('\n'),
    rows: 3,
    required: true,
  };
  const deadline = { name: 'deadline', label: 'Deadline in words', longest: LONGEST_NAME, initial: card.deadline };
  return card.kind === HOUSE_RULE ? [[words], [note]] : [[name], card.deadline ? [deadline, note] : [note]];
}

interface Props {
  card: Card;
  isNew: boolean;
  /** The key of its draft, so that a form which was closed opens as it was left. */
  subject: string;
  tableId?: string;
  switches: Values;
  /** Another way to keep the same thing. */
  instead?: { label: string; open(): unknown };
  close(): void;
}

function CardForm({ card, isNew, subject, tableId, switches, instead, close }: Props) {
  const kind = card.kind === NOTE ? DUE : kindOf(card);
  const calculator = kind && asCalculator(kind);
  const first = card.kind === NOTE ? { due: card.due?.toString(), repeat: card.repeat?.toString() } : card.values;
  const [resumed] = useState(() => draftOf(`${subject} numbers`));
  const [values, setValues] = useState<Values>({ ...first, ...resumed });
  const [typingIn, setTypingIn] = useState<string>();
  const outcome = calculator && evaluate(calculator, { ...values, ...switches });
  const onChange: OnChange = (change) => {
    const typed = change.kind === 'type' || change.kind === 'choose' ? { [change.name]: change.text } : undefined;
    const next = { ...values, ...typed, ...(change.kind === 'offer' && change.offer.values) };
    setTypingIn(change.kind === 'type' ? change.name : undefined);
    const changed = filterValues(next, (name, text) => (text ?? '') !== ((first as Values)[name] ?? ''));
    setDraft(`${subject} numbers`, Object.keys(changed).length > 0 ? changed : undefined);
    setValues(next);
  };

  const submit = async (text: (name: string) => string, ticked: string[]) => {
    setTypingIn(undefined);
    const shown = Object.entries(outcome?.fields ?? {}).filter(([, { hidden }]) => !hidden);
    const wrong = shown
      .filter(([, { error, awaited }]) => error || awaited)
      .map(([name]) => kind?.inputs[name]?.label ?? name);
    if (wrong.length > 0) return { impossible: `Check ${formatList(wrong, 'and')}.` };
    const counted = Object.fromEntries(shown.map(([name]) => [name, values[name]]));
    const edited: Card = {
      ...card,
      note: text('note'),
      shared: ticked.includes('shared'),
      ...(card.kind === HOUSE_RULE ? { lines: text('words').split(/\r?\n/) } : { name: text('name') }),
      ...(card.deadline && { deadline: text('deadline') }),
      ...(card.kind === NOTE
        ? {
            due: outcome?.fields.due?.value as number | undefined,
            repeat: outcome?.fields.repeat?.value as number | undefined,
          }
        : kind && { values: ownValues(kind, counted) }),
    };
    return changeTableUndoably(
      (table) => savingCard(table, edited, Date.now(), isNew ? undefined : card),
      () => (setDraft(`${subject} numbers`), close()),
      tableId,
    );
  };
  const remove = () =>
    changeTableUndoably(() => ({ text: `Deleted ${card.name}.`, effects: [removeCard(card.id)] }), close, tableId);
  const [before, after] = textFields(card, isNew);
  const numbers = calculator && outcome && (
    <div class="calculator-frame" onFocusOut={() => setTypingIn(undefined)}>
      <div class="calculator">
        <fieldset class="inputs">
          <Inputs
            id="card"
            still={false}
            editing={startEditing(values)}
            {...{ calculator, values, outcome, typingIn, onChange }}
          />
        </fieldset>
      </div>
    </div>
  );
  return (
    <div class="card-form" data-system={card.kind.split('/')[1] && card.kind.split('/')[0]}>
      <DraftForm
        subject={subject}
        isResumed={Boolean(resumed)}
        fields={[...before, ...after]}
        afterFirst={
          <>
            {card.kind === NOTE && card.lines[0] && <p class="hint">{card.lines[0]}</p>}
            {numbers}
          </>
        }
        ticks={[{ name: 'shared', label: 'Send the note with the card', initial: card.shared }]}
        action={isNew ? 'Keep' : 'Save'}
        onSubmit={submit}
      />
      <div class="buttons">
        {instead && (
          <button class="button quiet" onClick={() => (close(), instead.open())}>
            {instead.label}
          </button>
        )}
        {!isNew && (
          <button class="button quiet" onClick={remove}>
            Delete this card
          </button>
        )}
      </div>
    </div>
  );
}

/** Opens a card's form. Its kind must be loaded. A new card needs a `subject` that is the same each time it is begun. */
export async function openCardDialog(
  card: Card,
  { subject, instead }: Partial<Pick<Props, 'subject' | 'instead'>> = {},
): Promise<void> {
  const [table] = await Promise.all([readTable().catch(() => undefined), loadStyles(styles), loadStyles(formStyles)]);
  const isNew = subject !== undefined;
  const title =
    card.kind === HOUSE_RULE
      ? `House rule: ${card.name}`
      : isNew
        ? `Keep a ${kindLabel(card).toLowerCase()}`
        : card.name;
  await openDialog(title, (close) => (
    <CardForm
      {...{ card, isNew, instead, close }}
      subject={`card:${subject ?? card.id}`}
      tableId={table?.journal?.id}
      switches={savedSwitches(table)}
    />
  ));
}
