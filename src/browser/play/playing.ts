// Which character of each system is in play. It is all that a reader with no character ever looks for.
import { readCopied, writeCopied } from '../store/copied-records';
import { playingKey } from '../store/presence';

/** A character's id, '' if the player has chosen none, or nothing on a device that has no character of this system. */
export const playing = (system: string) => readCopied(playingKey(system));

export const setPlaying = (system: string, id: string | undefined) => writeCopied(playingKey(system), id);
