import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pin } from '../../lib/game-table/table';
import { IconButton } from './IconButton';
import type { Pinnable } from './pinnable';
import { changeTable, changeTableUndoably } from '../../browser/store/table';
import { movingPin, removePin } from '../../lib/game-table/changes';

interface Place {
  index: number;
  count: number;
}

/** What every pin has, whatever it holds. */
export interface Frame {
  pin: Pin;
  pinnable?: Pinnable;
  /** Where it stands among the reader's own pins. A pin of a shared layout has no place, and is not saved. */
  place?: Place;
  /** On a phone it is unfolded, and in the grid it takes two rows. */
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

function Arranging({ id, title, index, count }: Place & { id: string; title: string }) {
  // Moving an element drops the focus within it.
  const pressed = useRef<HTMLElement>();
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current?.scrollIntoView({ block: 'nearest' });
    pressed.current = undefined;
  }, [index]);
  const move = (by: -1 | 1) => (button: HTMLElement) => {
    pressed.current = button;
    return changeTable((table) => ({ text: `Moved ${title}`, effects: movingPin(table, id, by) }));
  };
  const remove = () => changeTableUndoably(() => ({ text: `Removed ${title}.`, effects: [removePin({ id })] }));
  return (
    <div class="arranging">
      <IconButton icon="earlier" label={`Move ${title} earlier`} idle={index === 0} onClick={move(-1)} />
      <IconButton icon="later" label={`Move ${title} later`} idle={index === count - 1} onClick={move(1)} />
      <IconButton icon="remove" label={`Remove ${title}`} onClick={remove} />
    </div>
  );
}

interface Props extends Frame {
  /** Where its title leads, if not to its page as that stands. */
  link?: string;
  /** The line that stands for it while it is folded. */
  gist?: string;
  shapes?: readonly string[];
  children: ComponentChildren;
}

export function PinFrame({ pin, pinnable, place, isOpen, onOpen, link, gist, shapes = [], children }: Props) {
  const title = pinnable?.title ?? pin.ref;
  return (
    <article
      id={`pin-${pin.id}`}
      class={['pin', isOpen ? 'open' : 'folded', ...shapes].join(' ')}
      data-kind={pin.kind}
      data-system={pinnable?.system}
    >
      <header data-once>
        <h2>{pinnable ? <a href={link ?? pinnable.page}>{title}</a> : title}</h2>
        {place && <Arranging id={pin.id} title={title} {...place} />}
        <IconButton icon="unfold" label={`Expand ${title}`} expanded={isOpen} onClick={() => onOpen(!isOpen)} />
        <p key={gist} class="gist">
          {gist}
        </p>
      </header>
      <div class="pin-body" tabIndex={pin.kind === 'calculator' ? undefined : 0}>
        {children}
      </div>
    </article>
  );
}
