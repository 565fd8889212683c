import { href, sheetHref } from '../../addresses';
import { saveCharacters } from '../../browser/play/characters';
import { saving } from './acting/apply';
import type { Arriving } from './arriving';
import { SheetView, type Table } from './sheet/SheetView';

/** A character that a link holds, shown before anything is saved. */
export function LinkedCharacter({ copy, ...table }: Table & { copy: Arriving }) {
  const { character, digest, isNew, news, standing } = copy;
  const save = () => saving(saveCharacters([character]).then(() => location.replace(sheetHref(character.id))));
  return (
    <>
      <div class="linked" data-once>
        <p>
          <b>From a link.</b> {standing} {news > 0 && 'Nothing is saved yet.'}
        </p>
        <div class="buttons">
          <button class="button primary" onClick={save}>
            {isNew ? 'Save on this device' : news > 0 ? 'Bring mine up to date' : 'Open mine'}
          </button>
          <a class="button quiet" href={href('/play/')}>
            Not now
          </a>
        </div>
      </div>
      <SheetView {...table} digest={digest} />
    </>
  );
}
