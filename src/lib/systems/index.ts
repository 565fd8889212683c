// The lists that are derived from the manifests, for the build and the package. They import every system's code, so the
// browser uses src/browser/systems instead.
import type { Calculator } from '../calculator/calculator';
import dice from '../dice/calculators/dice';
import type { Game } from '../play/acting';
import { SHARED_ACTIONS } from '../play/actions';
import type { OptionOf } from '../rules/switch';
import type { Table } from '../rules/table';
import * as list from './list';
import type { Manifest } from './manifest';

/** Builds a map, and throws on a duplicate name, because names are used in URLs. */
export function uniquelyNamed<T>(kind: string, entries: readonly [name: string, value: T][]): Map<string, T> {
  const [repeated] = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index) ?? [];
  if (repeated) throw new Error(`Two ${kind} are named "${repeated}"`);
  return new Map(entries);
}

export const MANIFESTS: readonly (Manifest & { id: string })[] = Object.entries<Manifest>(list)
  .map(([id, manifest]) => ({ ...manifest, id }))
  .sort((a, b) => a.order - b.order);

/** Every calculator, by name. */
export const DECLARATIONS: ReadonlyMap<string, Calculator> = uniquelyNamed('calculators', [
  ...MANIFESTS.flatMap(({ calculators }) => Object.entries(calculators)),
  ['dice', dice],
]);

export const TABLES: readonly Table[] = MANIFESTS.flatMap(({ tables }) => tables);

/** Every system that has a character sheet, by its id. */
export const GAMES: ReadonlyMap<string, Game> = new Map(
  MANIFESTS.flatMap(({ id, play }) =>
    play ? [[id, { id, system: play.system, actions: { ...play.actions, ...SHARED_ACTIONS } }]] : [],
  ),
);

type ListedSwitch = (typeof list)[keyof typeof list]['switches'][number];

/** Every ruling that a table can flip, by name. */
export const SWITCHES = Object.fromEntries(
  uniquelyNamed(
    'switches',
    MANIFESTS.flatMap(({ switches }) => switches).map((each) => [each.name, each]),
  ),
) as { readonly [S in ListedSwitch as S['name']]: S };

export type SwitchName = keyof typeof SWITCHES;
export type SwitchValue<Name extends SwitchName> = OptionOf<(typeof SWITCHES)[Name]>;
