import { useEffect, useState } from 'preact/hooks';
import { download } from '../../browser/share/download';
import { linkToCards, LONGEST_LINK } from '../../browser/store/links';
import type { Card } from '../../lib/game-table/cards';
import { toSent } from '../../lib/game-table/sent-cards';
import { fileText } from '../../lib/saving/writing';
import { formatCount, formatNumber } from '../../lib/text/format';
import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';
import { QrButton } from '../share/QrButton';
import { kindLabel } from './CardView';

const CHAT_LIMIT = 2000;

const copiesOf = (cards: readonly Card[]) => cards.map((card) => toSent(card, Date.now()));

function SendCards({ cards }: { cards: readonly Card[] }) {
  const [chosen, setChosen] = useState<readonly Card[]>(cards.length === 1 ? cards : []);
  const [link, setLink] = useState<{ of: readonly Card[]; url: string }>();
  useEffect(() => void linkToCards(copiesOf(chosen)).then((url) => setLink({ of: chosen, url })), [chosen]);
  const url = link?.of === chosen && chosen.length > 0 && link.url.length <= LONGEST_LINK ? link.url : undefined;
  const toggle = (card: Card) =>
    setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  const isAll = chosen.length === cards.length;
  const length = link?.of === chosen ? link.url.length : 0;
  const size =
    length > LONGEST_LINK
      ? 'That is too much for a link.'
      : length > CHAT_LIMIT && `The link has ${formatNumber(length)} characters, too many for a chat message.`;
  return (
    <>
      <p class="hint">Each card goes as it stands. Its note stays with you, unless you chose to send it.</p>
      <div class="card-choices" role="group" aria-label="Cards to send">
        {cards.length > 1 && (
          <label class="flag">
            <input type="checkbox" checked={isAll} onChange={() => setChosen(isAll ? [] : cards)} />
            <b>All {formatNumber(cards.length)}</b>
          </label>
        )}
        {cards.map((card) => (
          <label class="flag">
            <input type="checkbox" checked={chosen.includes(card)} onChange={() => toggle(card)} />
            <span>
              {card.name}{' '}
              <span class="hint">
                {kindLabel(card)}
                {card.shared && card.note && ', with its note'}
              </span>
            </span>
          </label>
        ))}
      </div>
      {chosen.length > 0 && (
        <div key={url}>
          <CopyButtons texts={url ? { 'Copy link': () => url } : {}} look="primary">
            {url && <QrButton url={url} />}
            <button
              class="button"
              onClick={() => download(formatCount(chosen.length, 'card'), fileText({ cards: copiesOf(chosen) }))}
            >
              Save as a file
            </button>
          </CopyButtons>
          {size && <p class="hint">{size}</p>}
        </div>
      )}
    </>
  );
}

export const openSendCards = (cards: readonly Card[]) => openDialog('Send cards', () => <SendCards cards={cards} />);
