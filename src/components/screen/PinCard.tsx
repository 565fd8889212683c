import { useLayoutEffect, useRef } from 'preact/hooks';
import { without, withPinMoved } from '../../browser/store/edits';
import type { Pin } from '../../browser/store/format';
import { save } from '../../browser/store/save';
import { saveUndoably } from '../../browser/store/undo';
import type { Memory } from '../saved/memory';
import { IconButton } from './IconButton';
import type { Pinnable } from './pinnable';
import { PinnedCalculator } from './PinnedCalculator';
import type { Content } from './use-contents';

interface Props {
  pin: Pin;
  pinnable?: Pinnable;
  content: Content;
  memory: Memory;
  /** Where it stands among the reader's own pins. A pin of a shared layout has no place, and is not saved. */
  place?: { index: number; count: number };
}

function Arranging({ id, title, index, count }: { id: string; title: string; index: number; count: number }) {
  // Moving an element drops the focus within it.
  const pressed = useRef<HTMLElement>();
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current?.scrollIntoView({ block: 'nearest' });
    pressed.current = undefined;
  }, [index]);
  const move = (by: -1 | 1) => (button: HTMLElement) => {
    pressed.current = button;
    return save((data) => withPinMoved(data, id, by));
  };
  const remove = () => saveUndoably(`Removed ${title}.`, (data) => without(data, 'pins', id));
  return (
    <div class="arranging">
      <IconButton icon="earlier" label={`Move ${title} earlier`} idle={index === 0} onClick={move(-1)} />
      <IconButton icon="later" label={`Move ${title} later`} idle={index === count - 1} onClick={move(1)} />
      <IconButton icon="remove" label={`Remove ${title}`} onClick={remove} />
    </div>
  );
}

function Lifted({ element }: { element: HTMLElement }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} />;
}

export function PinCard({ pin, pinnable, content, memory, place }: Props) {
  const title = pinnable?.title ?? pin.ref;
  return (
    <article id={`pin-${pin.id}`} class="pin" data-kind={pin.kind} data-system={pinnable?.system}>
      <header>
        <h2>{pinnable ? <a href={pinnable.page}>{title}</a> : title}</h2>
        {place && <Arranging id={pin.id} title={title} {...place} />}
      </header>
      <div class="pin-body" tabIndex={pin.kind === 'rule' ? 0 : undefined}>
        {'calculator' in content && (
          <PinnedCalculator pin={pin} calculator={content.calculator} memory={memory} saves={Boolean(place)} />
        )}
        {'lifted' in content && <Lifted element={content.lifted} />}
        {'failure' in content && <p class="notice">{content.failure}</p>}
      </div>
    </article>
  );
}
