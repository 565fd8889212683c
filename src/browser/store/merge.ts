import { type Copies, fingerprint } from './copies';
import { type Entry, mapLists, namesake, textOf } from './edits';
import { LONGEST_NAME, type NamedInputs, newId, type Stored } from './format';

/** What is known of a file besides its data. */
export interface Origin {
  /** When it was last written. */
  time: number;
  copies: Copies;
  /** Bring back what has been deleted here since. */
  restores?: boolean;
}

const content = (entry: Entry) => textOf({ ...entry, id: '' });

/** Undefined when both may have changed since they parted. */
function isLater(theirs: Entry, mine: Entry, { time, copies }: Origin): boolean | undefined {
  if (copies.has(fingerprint(theirs))) return false;
  const unchangedSince = copies.get(fingerprint(mine));
  return unchangedSince === undefined ? undefined : time >= unchangedSince;
}

/** A second copy says where it came from. Named inputs are told apart later, by `withOwnNames`. */
const secondCopy = (entry: Entry) => ({ ...entry, ...('title' in entry && { title: `${entry.title} (imported)` }) });

function mergedList(mine: Entry[], theirs: Entry[], origin: Origin): Entry[] {
  const entries = new Map(mine.map((entry) => [entry.id, entry]));
  const theirIds = new Set(theirs.map(({ id }) => id));
  const others = new Set(mine.filter(({ id }) => !theirIds.has(id)).map(content));
  for (const entry of theirs) {
    const own = entries.get(entry.id);
    if (!own) {
      const isDeleted = origin.copies.has(fingerprint(entry)) && !origin.restores;
      if (!isDeleted && !others.has(content(entry))) entries.set(entry.id, entry);
    } else if (content(own) !== content(entry)) {
      const later = isLater(entry, own, origin);
      const copy = { ...secondCopy(entry), id: newId() };
      if (later) entries.set(entry.id, entry);
      else if (later === undefined && !others.has(content(copy))) entries.set(copy.id, copy);
    }
  }
  return [...entries.values()];
}

/** Of two sets of inputs with one name, the one from the file becomes "Bo (imported)". */
function withOwnNames(all: NamedInputs[], mine: NamedInputs[]): NamedInputs[] {
  const settled = all.filter((named) => mine.includes(named));
  return all.map((named) => {
    if (settled.includes(named)) return named;
    let renamed = named;
    for (let count = 1; namesake(settled, renamed); count++) {
      const mark = count > 1 ? ` (imported ${count})` : ' (imported)';
      renamed = { ...named, name: named.name.slice(0, LONGEST_NAME - mark.length) + mark };
    }
    settled.push(renamed);
    return renamed;
  });
}

/** Adds what is new in `theirs`, and takes its later copies. Where neither is known to be later, both stay. On a switch, `mine` stands. */
export function merged(mine: Stored, theirs: Stored, origin: Origin): Stored {
  const lists = mapLists(mine, (name) => mergedList(mine[name], theirs[name], origin));
  return { ...lists, named: withOwnNames(lists.named, mine.named), switches: { ...theirs.switches, ...mine.switches } };
}
