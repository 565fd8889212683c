import { href, sheetHref } from '../../browser/address/links';
import { saveCharacter } from '../../browser/play/characters';
import type { Merged } from '../../browser/store/changes';
import { saving } from '../../browser/store/database';
import type { IncomingCopy } from '../../browser/store/importing';
import { addedLines, describeArrival } from '../importing/arrivals';
import { JournalLines } from '../sheet/Journal';
import { Section } from '../sheet/parts';
import { SheetView, type SheetSystem } from '../sheet/SheetView';

const MOST_LINES = 60;

/** Previews a character merged with a link's entries, before anything is saved. */
export function LinkedCharacter({
  arrival,
  merged,
  ...table
}: SheetSystem & { arrival: IncomingCopy; merged: Merged }) {
  const { copy, own } = arrival;
  const addsEntries = merged.added.length > 0;
  const save = () => saving(saveCharacter(copy).then(() => location.replace(sheetHref(copy.id))));
  const lines = addedLines(table.system, merged).slice(-MOST_LINES);
  const journal = lines.length > 0 && (
    <Section title={own ? 'What it adds' : 'Latest in the journal'} go={() => undefined}>
      <JournalLines lines={lines} />
    </Section>
  );
  return (
    <>
      <div class="linked" data-once>
        <p>
          <b>From a link.</b> {describeArrival(arrival, merged)} {addsEntries && 'Nothing is saved yet.'}
        </p>
        <div class="buttons">
          <button class="button primary" onClick={save}>
            {!own ? 'Save on this device' : addsEntries ? 'Bring mine up to date' : 'Open mine'}
          </button>
          <a class="button quiet" href={href('/play/')}>
            Not now
          </a>
        </div>
      </div>
      <SheetView {...table} state={merged.state} lead={own && journal}>
        {!own && journal}
      </SheetView>
    </>
  );
}
