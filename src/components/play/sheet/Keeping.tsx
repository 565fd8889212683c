import { formatCount } from '../../../lib/format';
import type { Head } from '../../../browser/play/database';
import { Lifetime } from '../../saved/Lifetime';
import { openSending } from './sending';
import { useWakeLock } from './use-wake-lock';

/** How many entries no other copy has. */
export const unsent = ({ count, sent }: Head) => count - (sent?.count ?? 0);

function describeSent(head: Head): string {
  if (!head.sent) return 'No copy of it has left this device.';
  const day = new Date(head.sent.at).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const since =
    unsent(head) > 0
      ? `${formatCount(unsent(head), 'entry has', 'entries have')} been added since`
      : 'nothing has changed since';
  return `A copy last left or came on ${day}, and ${since}.`;
}

export function Keeping({ head, name, onDelete }: { head: Head; name: string; onDelete(): void }) {
  const awake = useWakeLock();
  return (
    <section class="part off-paper">
      <header>
        <h2>Keep it safe</h2>
      </header>
      <p key={describeSent(head)}>{describeSent(head)}</p>
      <Lifetime />
      <div class="buttons">
        <button class={unsent(head) > 0 ? 'button primary' : 'button'} onClick={() => openSending(head, name)}>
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
        <button class="button quiet" onClick={onDelete}>
          Delete…
        </button>
      </div>
    </section>
  );
}
