import animaActions from '../anima/play/actions';
import anima from '../anima/play/system';
import bindingActions from '../binding/play/actions';
import binding from '../binding/play/system';
import druidActions from '../druid/play/actions';
import druid from '../druid/play/system';
import shamanActions from '../shaman/play/actions';
import shaman from '../shaman/play/system';
import summoningActions from '../summoning/play/actions';
import summoning from '../summoning/play/system';
import type { Game } from '../play/acting';
import { SHARED_ACTIONS } from '../play/actions';

const DECLARED = {
  shaman: [shaman, shamanActions],
  binding: [binding, bindingActions],
  druid: [druid, druidActions],
  summoning: [summoning, summoningActions],
  anima: [anima, animaActions],
} as const;

/** Every system that can be played, by its id. Browsers fetch one at a time. */
export const GAMES: ReadonlyMap<string, Game> = new Map(
  Object.entries(DECLARED).map(([id, [system, actions]]) => [
    id,
    { id, system, actions: { ...actions, ...SHARED_ACTIONS } },
  ]),
);
