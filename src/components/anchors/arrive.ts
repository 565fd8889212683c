import { decodeUrlPart } from '../../browser/address/decode';
import { readSentenceLink } from '../../lib/share/sentence-link';
import { highlightLinkedSentences } from '../share/quotes/land';
import { correctAnchor } from './mend-anchor';
import { unfold } from './unfold';

/** Handles a fragment that the browser cannot: a target in a closed fold, a sentence link or a mangled anchor. */
export default async function arrive(): Promise<void> {
  const target = document.querySelector(':target');
  if (target) {
    unfold(target);
    return target.scrollIntoView();
  }
  const link = readSentenceLink(decodeUrlPart(location.hash));
  return link ? highlightLinkedSentences(link) : correctAnchor();
}
