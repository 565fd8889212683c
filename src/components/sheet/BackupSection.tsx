import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { describeSent } from '../importing/last-sent';
import { useWakeLock } from './use-wake-lock';
import { TableMenu } from './TableMenu';

interface Props {
  journal: LoadedJournal;
  /** True if the journal is too long to fit in the page's URL. */
  isOutgrown: boolean;
  onSend(): void;
  onDuplicate(): void;
  onDelete(): void;
}

export function BackupSection({ journal, isOutgrown, onSend, onDuplicate, onDelete }: Props) {
  const awake = useWakeLock();
  const address = isOutgrown
    ? 'This journal has outgrown the page’s address, so only a file is a whole copy now.'
    : 'This page’s address is a copy, so a bookmark or your history brings it back.';
  const words = `${describeSent(journal)} ${address}`;
  return (
    <section class="part off-paper">
      <header>
        <h2>Keep it safe</h2>
      </header>
      <p key={words} class="hint">
        {words}
      </p>
      <div class="buttons">
        <button class="button" onClick={onSend}>
          Send a copy…
        </button>
        <button class="button" onClick={() => print()}>
          Print
        </button>
        {awake && (
          <button class="button" aria-pressed={awake.isOn} onClick={awake.toggle}>
            Keep the screen awake{awake.isOn && <span aria-hidden="true">✓</span>}
          </button>
        )}
        <button class="button quiet" onClick={onDuplicate}>
          Duplicate
        </button>
        <button class="button quiet" onClick={onDelete}>
          Delete…
        </button>
      </div>
      <TableMenu character={journal.id} />
    </section>
  );
}
