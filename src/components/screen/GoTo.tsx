import type { Pin } from '../../lib/game-table/table';
import { keyOf } from '../../lib/game-table/layout';
import { openDialog } from '../dialog/open-dialog';
import type { Catalogue } from './pinnable';
import { Sigil } from '../page/Sigil';

interface Props {
  pins: readonly Pin[];
  catalogue: Catalogue;
  /** The labels of the screen's other sections, by anchor id. */
  sections: Record<string, string>;
  onPin(id: string): void;
}

/** A button for narrow screens. It opens a dialog of links to every pin and section. */
export function GoTo({ pins, catalogue, sections, onPin }: Props) {
  const choose = () =>
    openDialog('Go to', () => (
      <>
        <div class="destinations">
          {pins.map((pin) => {
            const { title = pin.ref, system } = catalogue.pinnables[keyOf(pin)] ?? {};
            return (
              <a class="button" href={`#pin-${pin.id}`} data-system={system} onClick={() => onPin(pin.id)}>
                {title}
              </a>
            );
          })}
        </div>
        <div class="destinations">
          {Object.entries(sections).map(([id, label]) => (
            <a class="button quiet" href={`#${id}`}>
              {label}
            </a>
          ))}
        </div>
      </>
    ));
  return (
    <button class="go-to" onClick={choose}>
      <Sigil path="M8 9l4-4 4 4M8 15l4 4 4-4" />
      Go to…
    </button>
  );
}
