// The table's own cards among the search results. This is loaded only if the reader has saved something.
import { href } from '../../browser/address/links';
import { loadStyles } from '../../browser/loading/styles';
import { savedSwitches } from '../../browser/store/switches';
import { readTable } from '../../browser/store/table';
import { loadKindsOf } from '../../browser/systems/cards';
import { findCards, wordsOfNames } from '../../lib/game-table/card-search';
import { systemOfCard } from '../../lib/game-table/cards';
import type { SearchRequest } from '../../lib/search/searcher';
import { significantWords } from '../../lib/search/words';
import { formatCount } from '../../lib/text/format';
import styles from '../cards/cards.css?url';
import { CardView } from '../cards/CardView';

/** More would push the rules off a phone's first screen. */
const MOST_SHOWN = 3;

export async function searchTable({ text, system }: SearchRequest) {
  const table = await readTable();
  const words = significantWords(text);
  const found = findCards(table.cards, words).filter((card) => !system || (systemOfCard(card) ?? system) === system);
  const [shown, switches] = [found.slice(0, MOST_SHOWN), savedSwitches(table)];
  if (shown.length > 0) await Promise.all([loadKindsOf(shown), loadStyles(styles)]);
  const more = found.length - shown.length;
  const cards = shown.length > 0 && (
    <section aria-label="Your table’s cards">
      <ul class="table-cards">
        {shown.map((card) => (
          <CardView
            key={card.id}
            {...{ card, switches }}
            href={card.rule ? undefined : href(`/screen/#card-${card.id}`)}
          />
        ))}
      </ul>
      {more > 0 && <p class="hint">And {formatCount(more, 'more card')}, on the GM screen.</p>}
    </section>
  );
  return { cards, switches, names: wordsOfNames(table.cards, words) };
}
