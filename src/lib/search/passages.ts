import { type ListedPage, type PageDetails, type Passage, rowName, textOf } from './catalogue';
import { namesSystemOf, confidenceIn, type WeighedTerm } from './ranking';
import { isVague, keyOf, keysOf } from './words';
import { factsLine } from '../text/facts';

/** The share of the query's specific terms that a passage must contain to be shown. */
const MIN_SHARE = 0.55;
/** Breaks ties between passages: an earlier kind wins. */
const KINDS = ['row', 'sentence', 'ruling'];

/**
 * Returns the row, sentence or ruling that best answers a specific query. Returns undefined for a broad query that the
 * page's title, system and summary already cover.
 */
export function bestPassage(
  { title, summary: short, facts = [], passages }: PageDetails,
  page: Pick<ListedPage, 'system'>,
  terms: readonly WeighedTerm[],
): Passage | undefined {
  const summary = `${short} ${factsLine(facts)}`;
  const subject = keysOf(`${title} ${page.system ?? ''}`);
  const specifics = terms.filter((term) => !confidenceIn(term, subject) && !namesSystemOf(term, page));
  if (specifics.every(({ word }) => isVague(keyOf(word)) && !/\d/.test(word))) return undefined;

  const shareOf = (some: readonly WeighedTerm[], trust: (term: WeighedTerm) => number) =>
    some.reduce((sum, term) => sum + term.share * trust(term), 0);
  const coverage = (text: string, some = specifics) => {
    const keys = keysOf(text);
    return shareOf(some, (term) => confidenceIn(term, keys)) / shareOf(some, () => 1);
  };
  const answer = keysOf(summary);
  const unanswered = specifics.filter((term) => !confidenceIn(term, answer) && !isVague(keyOf(term.word)));

  const candidates = passages.flatMap((passage) => {
    // A ruling's text is long enough to match by chance, so only its title is compared.
    const text = passage.kind === 'ruling' ? passage.title : textOf(passage);
    const share = coverage(text);
    if (share < MIN_SHARE) return [];
    // A row that the query names is shown even if the summary mentions it too.
    const name = keysOf(rowName(passage));
    const asked = name.filter((key) => terms.some((term) => confidenceIn(term, [key])));
    const named = specifics.some((term) => confidenceIn(term, name)) ? asked.length / name.length : 0;
    const addsToAnswer = unanswered.length > 0 && coverage(text, unanswered) > 0 && share > coverage(summary);
    if (!addsToAnswer && (named < MIN_SHARE || share < coverage(summary))) return [];
    return [{ passage, share, named, whole: coverage(text, [...terms]), kind: KINDS.indexOf(passage.kind) }];
  });
  candidates.sort((a, b) => b.share - a.share || b.named - a.named || a.kind - b.kind || b.whole - a.whole);
  return candidates[0]?.passage;
}
