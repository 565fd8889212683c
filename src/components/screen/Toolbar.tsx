import { href } from '../../browser/address/links';
import type { Pin } from '../../lib/game-table/table';
import { keyOf, layoutQuery } from '../../lib/game-table/layout';
import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';
import { CardPicker, PinPicker, ReadyScreens } from './Adding';
import { LinkField } from '../importing/LinkField';
import type { Catalogue } from './pinnable';
import { changeTableUndoably } from '../../browser/store/table';
import { removePin } from '../../lib/game-table/changes';

interface Props {
  pins: readonly Pin[];
  catalogue: Catalogue;
  onReady(keys: readonly string[]): void;
}

export function Toolbar({ pins, catalogue, onReady }: Props) {
  const add = () =>
    openDialog('Add to the screen', (close) => (
      <>
        <p class="label">A card of your own</p>
        <CardPicker catalogue={catalogue} onChosen={close} />
        <p class="label">Or a pin</p>
        <PinPicker catalogue={catalogue} onPinned={close} />
        <p class="label">Or a link to a character or to cards</p>
        <LinkField onRead={close} />
        <p class="label">Or a ready screen</p>
        <ReadyScreens
          catalogue={catalogue}
          onChoose={(keys) => {
            close();
            onReady(keys);
          }}
        />
      </>
    ));
  const link = () => location.origin + href('/screen/') + layoutQuery(pins.map(keyOf));
  const share = () =>
    openDialog('Share this layout', () => (
      <>
        <p>The link names what is pinned, in order. Your inputs, notes and rolls stay here.</p>
        <CopyButtons texts={{ 'Copy link': link }} />
      </>
    ));
  const clear = () =>
    changeTableUndoably((table) => ({ text: 'Removed every pin.', effects: table.pins.map(removePin) }));
  return (
    <div class="toolbar buttons" data-once>
      <button class="button primary" onClick={add}>
        Add…
      </button>
      {pins.length > 0 && (
        <>
          <button class="button" onClick={() => print()}>
            Print
          </button>
          <button class="button" onClick={clear}>
            Clear
          </button>
          <button class="button" onClick={share}>
            Share…
          </button>
        </>
      )}
    </div>
  );
}
