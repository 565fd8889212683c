import { rescueStore } from '../../browser/store/file';
import type { Fault } from '../../browser/store/format';
import { tellFault } from '../../browser/store/save';
import { startAfresh } from '../../browser/store/change';
import { openSheet } from '../frame/sheet';

function confirmStartAfresh(): Promise<void> {
  return openSheet('Start afresh?', (close) => {
    const erase = async () => {
      const fault = await startAfresh();
      if (fault) tellFault('Nothing was erased.', fault);
      else close();
    };
    return (
      <>
        <p>This erases the data that cannot be read, for good. Download it first if you may want it.</p>
        <div class="sheet-group">
          <button class="button primary" onClick={rescueStore}>
            Download it
          </button>
          <button class="button" onClick={erase}>
            Erase it and start afresh
          </button>
        </div>
      </>
    );
  });
}

/** Why nothing can be saved, and the ways out. */
export function StoreFault({ fault: { cause, message } }: { fault: Fault }) {
  return (
    <div id="data" class="notice off-paper">
      <p role="alert">
        <b>{message}</b> {cause !== 'blocked' && 'It has been left as it is. '}Nothing can be saved for now, but a ready
        screen and the rest of the site still work.
      </p>
      {cause !== 'blocked' && (
        <div class="buttons" data-once>
          <button class="button" onClick={rescueStore}>
            Download it
          </button>
          <button class="button" onClick={confirmStartAfresh}>
            Start afresh…
          </button>
        </div>
      )}
    </div>
  );
}
