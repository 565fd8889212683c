import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pin } from '../../lib/game-table/table';
import { IconButton } from './IconButton';
import type { Pinnable } from './pinnable';
import { changeTable, changeTableUndoably } from '../../browser/store/table';
import { movingPin, removePin } from '../../lib/game-table/changes';

interface Position {
  index: number;
  count: number;
}

/** The props common to every kind of pin. */
export interface Frame {
  pin: Pin;
  pinnable?: Pinnable;
  /** Its position among the reader's saved pins. Undefined for a pin in an unsaved layout. */
  place?: Position;
  /** An open pin shows its body on a phone, and spans two rows in the grid. */
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

function ArrangeButtons({ id, title, index, count }: Position & { id: string; title: string }) {
  // Moving a DOM element drops the focus inside it, so the pressed button is focused again.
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
  /** The URL of the title's link. It defaults to the pinned item's page. */
  link?: string;
  /** The one-line summary shown while the pin is collapsed. */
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
        {place && <ArrangeButtons id={pin.id} title={title} {...place} />}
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
