import { type PageDetails, type Passage, rowName, textOf } from './catalogue';
import { trustIn, type WeighedTerm } from './ranking';
import { keysOf } from './words';

/** The share of a query that a passage must hold to be worth showing. */
const ENOUGH = 0.55;
/** How much more of the query it must hold than the page's own answer does. */
const CLEARLY_MORE = 0.1;
const PREFERENCE = { row: 0.08, ruling: 0.04, sentence: 0 };

/** The row, ruling or sentence that the query is about, if it is not about the page as a whole. */
export function bestPassage(
  { title, summary, passages }: PageDetails,
  terms: readonly WeighedTerm[],
): Passage | undefined {
  const held = (text: string) => {
    const keys = keysOf(text);
    return terms.reduce((sum, term) => sum + term.share * trustIn(term, keys), 0);
  };
  const inTitle = held(title);
  const inAnswer = held(`${title} ${summary}`);

  const merit = (passage: Passage) => {
    const text = textOf(passage);
    const share = held(`${title} ${text}`);
    if (share < ENOUGH) return 0;
    // A row that the query names is the answer, even where the summary mentions it too.
    const name = rowName(passage);
    const named = name ? held(`${title} ${name}`) - inTitle : 0;
    const isNamed = named >= CLEARLY_MORE && share >= inAnswer && keysOf(name).length <= terms.length + 1;
    if (!isNamed && share < inAnswer + CLEARLY_MORE) return 0;
    return share + named / 2 + PREFERENCE[passage.kind] - name.length / 10_000;
  };
  const [best] = passages.map((passage) => ({ passage, merit: merit(passage) })).sort((a, b) => b.merit - a.merit);
  return best?.merit ? best.passage : undefined;
}
