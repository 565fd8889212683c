import { exportStore } from '../../browser/store/file';
import { Lifetime } from '../saved/Lifetime';
import { ImportButton } from './ImportButton';

export function YourData() {
  return (
    <section class="off-paper">
      <h2 id="data">Your data</h2>
      <p class="hint">
        All of this, and every character, is saved in this browser alone. Export it to keep a copy, or to move it to
        another device.
      </p>
      <Lifetime />
      <ImportButton label="Import…">
        <button class="button" onClick={exportStore}>
          Export
        </button>
      </ImportButton>
    </section>
  );
}
