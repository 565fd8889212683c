// Components shared by every system's sheet view.
import type { ComponentChildren } from 'preact';
import { rulingHref } from '../../browser/address/links';
import type { Item } from '../../lib/play/sheet';
import type { LabelledMove } from '../../lib/play/system';
import { Sigil } from '../page/Sigil';
import type { ViewProps } from './view';

type Go = Pick<ViewProps, 'go'>;

export function MoveButton({ move, go, kind = '', about }: Go & { move: LabelledMove; kind?: string; about?: string }) {
  return (
    <button type="button" class={`button ${kind}`} onClick={() => go({ action: move.action, values: move.values })}>
      {move.label}
      {about && <span class="unseen">: {about}</span>}
    </button>
  );
}

interface SectionProps extends Go {
  title: string;
  /** Rendered as buttons beside the title. */
  moves?: LabelledMove[];
  /** Placeholder text, shown instead of the children. */
  empty?: string | false;
  children?: ComponentChildren;
}

export function Section({ title, moves = [], empty, go, children }: SectionProps) {
  return (
    <section class="part">
      <header>
        <h2>{title}</h2>
        {moves.map((move) => (
          <MoveButton {...{ move, go }} kind="quiet" />
        ))}
      </header>
      {empty ? <p class="hint">{empty}</p> : children}
    </section>
  );
}

/** Adds a link to the ruling that the text depends on, as on a rule's page. */
export function Ruled({ by, children }: { by?: string; children: ComponentChildren }) {
  return (
    <span class="ruled">
      {children}
      {by && <a href={rulingHref(by)}>ruling</a>}
    </span>
  );
}

export const ItemNote = ({ item: { note } }: { item: Item }) =>
  typeof note === 'string' ? (
    <span key={note} class="item-note">
      {note}
    </span>
  ) : null;

/** Opens the dialog that edits or removes a list item. The item's note follows it, on a line of its own. */
export function EditButton({ list, item, title, go }: Go & { list: string; item: Item; title: string }) {
  const label = `Change ${title}`;
  return (
    <>
      <button
        type="button"
        class="edit"
        aria-label={label}
        title={label}
        onClick={() => go({ action: 'edit', values: { list, item: item.id } })}
      >
        <Sigil name="edit" />
      </button>
      <ItemNote item={item} />
    </>
  );
}

/** Shows a derived value in the style of a counter. It is not editable. */
export function Figure({ label, value, note, tone }: { label: string; value: string; note?: string; tone?: 'bad' }) {
  return (
    <div class={`counter ${tone ?? ''}`}>
      <span class="label">{label}</span>
      <b key={value}>{value}</b>
      <span key={note} class="hint">
        {note}
      </span>
    </div>
  );
}
