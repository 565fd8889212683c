// Characters with long journals, and how the time to replay one grows with its length.
import { play } from '../dist-package/index.js';
import { median } from './phone.mjs';

/** A day of each system's play, which is repeated. `#` differs from day to day. Only paid debts pile up. */
const DAYS = {
  shaman: ['discorporate', 'rarity?spirit=ghost&mp=2&hours=3&roll=97', 'return', 'note?text=Rain', 'wait?days=1'],
  binding: [
    'set?mp=10&silver=900&irs=9',
    'fetish?action=buy&name=Elk+#&intensity=1&roll=3',
    'command?item=1&roll=40',
    'recall?item=1',
    'break?item=2',
  ],
  druid: [
    'instress?subject=birds&times=40',
    'media?cycle=sered&harvest=sickle',
    'throw?spell=1&sprig=2&roll=11',
    'set?sp=40',
    'wait?days=1',
  ],
  summoning: [
    'set?motes=20&willpower=5',
    'pool?ritual=elemental&name=Cinder+#&essence=1&successes=3',
    'beast?control=1&successes=0',
    'remove?list=summoned&item=2',
    'wait?days=1',
  ],
  anima: [
    'supplication?spirit=Magpie&faces=3,4&debt=1',
    'debt?spirit=Magpie&faces=5',
    'pay?item=last',
    'edit?list=spirits&item=3&name=Moth+#',
    'wait?days=1',
  ],
};

/** A further step each day, for a replay in which a list never stops growing. */
const HOARDS = { shaman: ['taboo?text=Taboo+#'], summoning: ['add?list=summoned&name=Wolf+#&kind=beast'] };

export const SYSTEMS = Object.keys(DAYS);

function act(character, step) {
  const [action, values] = step.split('?');
  const last = () => character.entries.at(-1).effects.find(({ list }) => list === 'debts').id;
  const done = play.act(character, action, values?.replace('last', last));
  if (done.impossible) throw new Error(`${step}: ${done.impossible}`);
  return done.character;
}

/** Plays whole days until the journal has at least this many entries. */
export function playedUntil(character, count, { hoards = false } = {}) {
  const steps = [...DAYS[character.system], ...((hoards && HOARDS[character.system]) || [])];
  let played = character;
  while (played.entries.length < count) {
    const day = String(played.entries.length);
    played = steps.reduce((before, step) => act(before, step.replace('#', day)), played);
  }
  return played;
}

export const characterWith = (system, count, options) => playedUntil(play.example(system), count, options);

/** The time to check and replay a character's first `count` entries, in Node. */
export function measureReplay(character, count) {
  const times = Array.from({ length: 7 }, () => {
    const copy = structuredClone({ ...character, entries: character.entries.slice(0, count) });
    const started = performance.now();
    const { impossible } = play.sheet(copy);
    if (impossible) throw new Error(impossible);
    return performance.now() - started;
  });
  return median(times);
}
