import type { Calculator } from '../calculator/calculator';
import type { CardKinds } from '../game-table/card-kind';
import type { Game } from '../play/acting';
import type { Switch } from '../rules/switch';
import type { Table } from '../rules/table';

/** Everything that a system adds to the rules core. The site's and the package's lists are derived from these. */
export interface Manifest {
  /** Its position wherever the systems are listed. */
  order: number;
  /** Keyed by name, which is also the calculator's URL segment and its file name in `calculators/`. */
  calculators: Readonly<Record<string, Calculator>>;
  /** The names of the calculators that the home page offers. */
  featured?: readonly string[];
  tables: readonly Table[];
  /** All that `switches.ts` exports. */
  switches: readonly Switch[];
  /** The default exports of `play/system.ts` and `play/actions.ts`, if it has a character sheet. */
  play?: Pick<Game, 'system' | 'actions'>;
  /** The default export of `cards.ts`, if a GM can write cards for it. */
  cards?: CardKinds;
  /** Search terms that identify this system, such as its game or its author. Leave out everyday words. */
  searchWords?: readonly string[];
  /** The pins of its ready-made GM screen, in order: `calculator:<name>`, `table:<id>` or `rule:<id>`. */
  readyScreen?: readonly string[];
}
