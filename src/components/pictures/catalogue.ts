import { bySystem } from '../../browser/systems/files';
import { opening } from './home';
import type { Drawing, SystemArt } from './picture';

const ART = Object.entries(bySystem(import.meta.glob<SystemArt>('../*/art.ts', { import: 'default', eager: true })));

/** Collects one kind of art from every system, keyed by `<system>/<name>`. */
const byId = <T>(kindOf: (art: SystemArt) => Record<string, T> | undefined): Partial<Record<string, T>> =>
  Object.fromEntries(
    ART.flatMap(([system, art]) =>
      Object.entries(kindOf(art) ?? {}).map(([name, each]) => [`${system}/${name}`, each]),
    ),
  );

export const PICTURES = byId((art) => art.pictures);
export const TABLE_ART = byId((art) => art.tableArt);
export const CALCULATOR_ART = Object.fromEntries(ART.flatMap(([, art]) => Object.entries(art.calculatorArt ?? {})));
export const OPENINGS: Partial<Record<string, Drawing>> = {
  ...Object.fromEntries(ART.map(([system, art]) => [system, art.opening])),
  codex: opening,
};
