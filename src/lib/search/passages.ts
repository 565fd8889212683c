import { type ListedPage, type PageDetails, type Passage, rowName, textOf } from './catalogue';
import { namesSystemOf, trustIn, type WeighedTerm } from './ranking';
import { isVague, keyOf, keysOf } from './words';

/** The share of a query's particulars that a passage must hold to be worth showing. */
const ENOUGH = 0.55;
/** Among passages that hold as much, the first kind here is shown. */
const KINDS = ['row', 'sentence', 'ruling'];

/**
 * The row, sentence or ruling that a narrow question is about. A broad one has none: it asks no more than the page's
 * title, system and short answer say.
 */
export function bestPassage(
  { title, summary, passages }: PageDetails,
  page: Pick<ListedPage, 'system'>,
  terms: readonly WeighedTerm[],
): Passage | undefined {
  const subject = keysOf(`${title} ${page.system ?? ''}`);
  const particulars = terms.filter((term) => !trustIn(term, subject) && !namesSystemOf(term, page));
  if (particulars.every(({ word }) => isVague(keyOf(word)) && !/\d/.test(word))) return undefined;

  const shareOf = (some: readonly WeighedTerm[], trust: (term: WeighedTerm) => number) =>
    some.reduce((sum, term) => sum + term.share * trust(term), 0);
  const held = (text: string, some = particulars) => {
    const keys = keysOf(text);
    return shareOf(some, (term) => trustIn(term, keys)) / shareOf(some, () => 1);
  };
  const answer = keysOf(summary);
  const unanswered = particulars.filter((term) => !trustIn(term, answer) && !isVague(keyOf(term.word)));

  const candidates = passages.flatMap((passage) => {
    // A ruling's text is long enough to hold a query's words by chance, so it is judged by its question.
    const text = passage.kind === 'ruling' ? passage.title : textOf(passage);
    const share = held(text);
    if (share < ENOUGH) return [];
    // A row that the query names is the answer, even where the short answer mentions it too.
    const name = keysOf(rowName(passage));
    const asked = name.filter((key) => terms.some((term) => trustIn(term, [key])));
    const named = particulars.some((term) => trustIn(term, name)) ? asked.length / name.length : 0;
    const addsToAnswer = unanswered.length > 0 && held(text, unanswered) > 0 && share > held(summary);
    if (!addsToAnswer && (named < ENOUGH || share < held(summary))) return [];
    return [{ passage, share, named, whole: held(text, [...terms]), kind: KINDS.indexOf(passage.kind) }];
  });
  candidates.sort((a, b) => b.share - a.share || b.named - a.named || a.kind - b.kind || b.whole - a.whole);
  return candidates[0]?.passage;
}
