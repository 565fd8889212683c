import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Values } from '../../lib/calculator/input';
import type { SavedInputs } from '../calculator/saved-inputs';
import { type Frame, PinFrame } from './PinFrame';
import { PinnedCalculator } from './PinnedCalculator';
import type { Content } from './use-contents';
import type { Card } from '../../lib/game-table/cards';
import { showHouseRules } from '../cards/house-rules';
import type { Member } from './party/passing-time';

interface Props {
  frame: Frame;
  content: Content;
  saved: SavedInputs;
  members: readonly Member[];
  cards?: readonly Card[];
  onTyped(values: Values): void;
}

/** Classes for the shape of a pin's tables, as Firefox 115 has no `:has()`. */
const SHAPES = { 'holds-long': 'tr:nth-child(20)', 'holds-wide': 'th:nth-child(5)', 'holds-roll': '[data-roll]' };

/** Returns the summary of a collapsed pin: a rule's short answer, or a table's column headings. */
function gistOf(extract: HTMLElement): string | undefined {
  const summaries = extract.querySelectorAll('.summary');
  // With several summaries, CSS picks one according to the reader's rulings, so none can be quoted here.
  if (summaries.length > 0) return summaries.length > 1 ? 'Depends on a ruling' : summaries[0]?.textContent;
  return [...extract.querySelectorAll('thead th')].map((heading) => heading.textContent.trim()).join(' · ');
}

function PinnedExtract({ frame, extract, cards = [] }: Pick<Props, 'frame' | 'cards'> & { extract: HTMLElement }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(extract), [extract]);
  useLayoutEffect(() => showHouseRules(extract, frame.pin.ref, cards), [extract, cards]);
  const shapes = Object.entries(SHAPES).flatMap(([name, part]) => (extract.querySelector(part) ? name : []));
  return (
    <PinFrame {...frame} shapes={shapes} gist={gistOf(extract)}>
      <div ref={holder} />
    </PinFrame>
  );
}

/** Memoised, so that a change to one pin does not render the others again. */
export function PinCard({ frame, content, saved, members, cards, onTyped }: Props) {
  return useMemo(() => {
    if ('calculator' in content) return <PinnedCalculator {...{ frame, saved, members, onTyped }} {...content} />;
    if ('extract' in content) return <PinnedExtract {...{ frame, cards }} {...content} />;
    return (
      <PinFrame {...frame} gist={content.failure}>
        <p class="notice">{content.failure}</p>
      </PinFrame>
    );
  }, [JSON.stringify(frame), content, saved, members]);
}
