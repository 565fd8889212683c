// The table's cards on the GM screen.
import { render } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { changeTableUndoably } from '../../browser/store/table';
import { kindOf } from '../../browser/systems/cards';
import type { Values } from '../../lib/calculator/input';
import { findCards } from '../../lib/game-table/card-search';
import { valuesFor } from '../../lib/game-table/card-uses';
import { type Card, NOTE } from '../../lib/game-table/cards';
import { savingCard, tickedOff } from '../../lib/game-table/changes';
import { wordsOf } from '../../lib/search/words';
import { formatNumber } from '../../lib/text/format';
import { CardView } from '../cards/CardView';
import { IconButton } from './IconButton';
import { inputsInWords } from './inputs-in-words';
import { draftOf, setDraft } from '../../browser/store/drafts';

/** One row on a laptop. */
const SHOWN_AT_FIRST = 4;
const DRAFT = 'cards shown';
/** Each “Show more” multiplies the list by this. */
const GROWTH = 5;

const edit = async (card: Card) =>
  (await loadOnDemand('the form', () => import('../cards/card-dialog'))).openCardDialog(card);
const send = async (cards: readonly Card[]) =>
  (await loadOnDemand('sending', () => import('../cards/send-dialog'))).openSendCards(cards);
const use = async (card: Card, action: string, values: Values) =>
  (await loadOnDemand('the characters', () => import('./party/using-cards'))).useCard(card, { action, values });

function tickOff(card: Card) {
  const ticked = tickedOff(card);
  const text =
    ticked.due !== card.due
      ? `${card.name} is next due on day ${ticked.due}.`
      : `${card.name} is ${ticked.done ? 'done' : 'open again'}.`;
  return changeTableUndoably((table) => {
    const change = savingCard(table, ticked, Date.now(), card);
    return 'impossible' in change ? change : { ...change, text };
  });
}

interface Props {
  switches: Values;
  /** The table's day, if it has characters. */
  day?: number;
}

function ScreenCard({ card, ...view }: Props & { card: Card }) {
  const kind = kindOf(card);
  const uses = (kind?.uses ?? []).flatMap(({ action, label }) => {
    const values = kind && label && valuesFor(kind, card, action);
    return values ? { action, label, values } : [];
  });
  const about = <span class="unseen">: {card.name}</span>;
  return (
    <CardView id={`card-${card.id}`} card={card} inputs={inputsInWords(card)} {...view}>
      <div class="buttons">
        {uses.map(({ action, label, values }, index) => (
          <button class={index === 0 ? 'button' : 'button quiet'} onClick={() => use(card, action, values)}>
            {label}
            {about}
          </button>
        ))}
        {card.kind === NOTE && (
          <button key={card.done} class="button quiet" onClick={() => tickOff(card)}>
            {card.done ? 'Not done' : 'Done'}
            {about}
          </button>
        )}
        <IconButton icon="edit" label={`Change ${card.name}`} onClick={() => edit(card)} />
      </div>
    </CardView>
  );
}

/** Renders the cards that are out of sight, for printing. `beforeprint` needs a synchronous render. */
function PrintOnlyCards({ rest, ...view }: Props & { rest: readonly Card[] }) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const cards = () => rest.map((card) => <ScreenCard card={card} {...view} />);
    const draw = ({ type }: Event) => list.current && render(type === 'beforeprint' && <>{cards()}</>, list.current);
    const events = ['beforeprint', 'afterprint'];
    for (const type of events) addEventListener(type, draw);
    return () => events.forEach((type) => removeEventListener(type, draw));
  }, [rest]);
  return <ul ref={list} class="table-cards on-paper" />;
}

const linkedCard = () => /^#card-(.+)/.exec(location.hash)?.[1];

export function Cards({ cards, ...view }: Props & { cards: readonly Card[] }) {
  const [count, setCount] = useState(() => draftOf<{ count: number }>(DRAFT)?.count ?? SHOWN_AT_FIRST);
  const showMore = () => (setCount(count * GROWTH), setDraft(DRAFT, { count: count * GROWTH }));
  const [filter, setFilter] = useState('');
  const [linked, setLinked] = useState(linkedCard);
  useLayoutEffect(() => {
    const follow = () => (setFilter(''), setLinked(linkedCard()));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useLayoutEffect(() => void document.getElementById(`card-${linked}`)?.scrollIntoView(), [linked]);
  // Notes that were done at the start go last. One that is ticked off now stays where it is.
  const [wasDone] = useState(() => new Set(cards.flatMap(({ id, done }) => (done ? id : []))));
  const matching = useMemo(() => {
    const isDue = ({ due = Infinity, done }: Card) => !done && due <= (view.day ?? 0);
    const rank = (card: Card) => (card.id === linked ? 0 : isDue(card) ? 1 : wasDone.has(card.id) ? 3 : 2);
    return filter.trim() ? findCards(cards, wordsOf(filter)) : cards.toSorted((a, b) => rank(a) - rank(b));
  }, [cards, filter, linked, view.day]);
  const rest = matching.slice(count);
  return (
    <section class="cards" data-once>
      <header>
        <h2 id="cards">
          Cards
          {/* The anchors of the two lists that cards replaced. */}
          <span id="kept" />
          <span id="named" />
        </h2>
        {cards.length > SHOWN_AT_FIRST && (
          <input
            type="search"
            class="off-paper"
            aria-label="Find a card"
            placeholder="Find a card"
            value={filter}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        )}
        {matching.length > 0 && (
          <button class="button quiet" onClick={() => send(matching)}>
            Send…
          </button>
        )}
      </header>
      <ul class="table-cards">
        {matching.slice(0, count).map((card) => (
          <ScreenCard key={card.id} card={card} {...view} />
        ))}
      </ul>
      {matching.length === 0 && <p class="hint">No card has those words.</p>}
      {rest.length > 0 && (
        <>
          <PrintOnlyCards rest={rest} {...view} />
          <button class="button" onClick={showMore}>
            Show {formatNumber(Math.min(rest.length, count * (GROWTH - 1)))} more of {formatNumber(matching.length)}
          </button>
        </>
      )}
    </section>
  );
}
