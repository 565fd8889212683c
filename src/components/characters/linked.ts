// Reads the character in this page's URL, and previews merging it on this device.
import { replayAndCheckpoint, START } from '../../lib/journal/checkpoint';
import type { Merged } from '../../browser/store/changes';
import { type IncomingCopy, arrivalIn, openFiles } from '../../browser/store/importing';
import { readStore } from '../../browser/store/journals';
import { filesIn } from '../../browser/store/links';
import { loadSystem } from '../../browser/systems/sheets';
import { TABLE } from '../../lib/game-table/table';
import type { Excerpt } from '../../lib/journal/entries';
import { LACKS_EARLIER } from '../../lib/journal/schema';
import type { Impossible } from '../../lib/rules/working';

export { LinkedCharacter } from './LinkedCharacter';

/** If storage is blocked, a link that holds a whole journal can still be viewed. */
async function withoutStore(copy: Excerpt): Promise<IncomingCopy> {
  const replayed = !copy.follows && replayAndCheckpoint(await loadSystem(copy.system), START, copy.entries);
  return {
    copy,
    replacesDamaged: false,
    merged: replayed ? { ...replayed, added: copy.entries, isWhole: true } : LACKS_EARLIER,
  };
}

export async function readLinked(hash: string): Promise<{ arrival: IncomingCopy; merged: Merged } | Impossible> {
  const { contents, refusals } = await openFiles(await filesIn(hash), 'That link');
  const copy = contents.journals.find(({ system }) => system !== TABLE);
  if (!copy) return { impossible: `${refusals[0] ?? 'That link holds no character.'} Nothing was saved.` };
  const arrival = await readStore([copy.system], (store) => arrivalIn(store, copy)).catch(() => withoutStore(copy));
  const { merged } = arrival;
  return 'impossible' in merged
    ? { impossible: `That link cannot be used. ${merged.impossible} Nothing was saved.` }
    : { arrival, merged };
}
