import { TABLE, TABLE_RULES } from '../../lib/game-table/table';
import type { Rules } from '../../lib/journal/rules';
import { loadSystem } from '../systems/sheets';

/** The rules by which a journal of this system, or a table's journal, is replayed. */
export const loadRules = async (system: string): Promise<Rules> =>
  system === TABLE ? TABLE_RULES : loadSystem(system);
