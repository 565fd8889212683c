// Seeded games on two and three copies, against one bookkeeper who takes the same distinct events in game-time order.
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play } from '../../../src/lib';
import { played } from '../../support/play';

const instant = (step, byHand = step) => ({ step, hours: 0, atStart: [byHand] });
/** One copy cannot overlap two actions, so the bookkeeper writes the costs and the outcome of a long one by hand. */
const taking = (hours, step, atStart = [], atEnd = []) => ({ step, hours, atStart, atEnd });

const WAITS = [1, 9, 24, 168].map((hours) => taking(hours, `wait?hours=${hours}`));

/** Within one hour, no two of a system's events depend on their order. */
const SYSTEMS = {
  druid: {
    start: ['druid?drl=5&chmod=5&culture=woodlands&sp-total=1000&ip=100000', 'add?list=media&cycle=sered&bonus=50'],
    events: [
      instant('throw?level=3&roll=9', 'adjust?sp=-4&ip=-20'),
      instant('throw?level=3&roll=12', 'adjust?sp=-4&ip=-20'),
      instant('instress?subject=mammals&times=3', 'adjust?ip=24'),
      instant('new-moon'),
    ],
    read: ({ sp, ip, media }) => ({ sp, ip, bonus: media[0].bonus }),
  },
  shaman: {
    start: ['shaman?pow=48&fetch-pow=200&mp=30&fetch=100&skill=50'],
    events: [
      taking(1, 'discorporate', [], ['set?discorporate=1']),
      instant('return', 'set?discorporate=0'),
      taking(3, 'rarity?spirit=ghost&mp=2&hours=3&roll=97', ['adjust?fetch=-2']),
      instant('adjust?mp=-1'),
    ],
    read: ({ mp, fetch, discorporate }) => ({ mp, fetch, discorporate }),
  },
  binding: {
    start: ['binding?skill=75&mp=100&silver=100000&irs=100', 'add?list=fetishes&name=Owl&pow=9'],
    events: [
      taking(
        168,
        'fetish?action=buy&name=Elk&intensity=1&roll=3',
        ['adjust?silver=-200&irs=-1'],
        ['add?list=fetishes&name=Elk&pow=9'],
      ),
      instant('command?item=1&roll=40', 'adjust?mp=-1'),
      instant('adjust?silver=900'),
    ],
    read: ({ mp, silver, irs, fetishes }) => ({
      mp,
      silver,
      irs,
      fetishes: fetishes.map(({ name, pow }) => name + pow),
    }),
  },
  summoning: {
    start: ['summoning?charisma=3&occult=4&intelligence=4&motes=900&willpower=90'],
    events: [
      instant('pool?ritual=elemental&name=Cinder&essence=1&successes=3'),
      instant('beast?control=1&successes=0', 'adjust?motes=-3&willpower=-1'),
      taking(168, 'demon-research?name=Octavian&essence=20&successes=21', [], ['progress']),
    ],
    read: ({ motes, willpower, summoned, research }) => ({
      ...{ motes, willpower, progress: research[0]?.progress },
      terms: summoned.map((one) => [one.service, one.truce, one['truce-hour']]),
    }),
  },
  anima: {
    start: ['anima'],
    events: [3, 4, 5]
      .map((face) => instant(`debt?spirit=Crow&tier=minor&faces=${face}`))
      .concat(instant('debt?spirit=Moth&tier=minor&faces=5')),
    read: ({ spirits, debts }) => ({
      spirits: spirits.map(({ name }) => name).toSorted(),
      debts: debts.map(({ spirit, total, due, state }) => [spirit, total, due, state].join()).toSorted(),
    }),
  },
};

/** Works out when each writing falls, and which are one event, from nothing but who knew what. Oldest first. */
function place(writings) {
  const undone = new Set(writings.flatMap(({ undoes = [] }) => undoes));
  const placed = new Map();
  for (const writing of writings) {
    const known = writing.known.map((earlier) => placed.get(earlier));
    const event = undone.has(writing) ? undefined : writing.event;
    const start = Math.max(0, ...known.map(({ end }) => end));
    const repeats = new Set(known.filter((each) => each.event === event && each.start === start).map(({ nth }) => nth));
    placed.set(writing, { writing, event, start, end: start + (event?.hours ?? 0), nth: repeats.size });
  }
  return [...placed.values()];
}
const isSameEvent = (a, b) => a.event === b.event && a.start === b.start && a.nth === b.nth;

function bookkeep(start, writings) {
  const standing = place(writings).filter(({ event }) => event);
  const events = standing.filter((one, index) => standing.findIndex((other) => isSameEvent(one, other)) === index);
  const hours = [...new Set(events.flatMap(({ start, end }) => [start, end]))].toSorted((a, b) => a - b);
  let [game, now, progress] = [played(...start), 0, 0];
  const study = () =>
    (progress === 0 ? 'add?list=research&name=Octavian' : 'edit?list=research&item=1') +
    `&progress=${(progress += 21)}`;
  for (const hour of hours) {
    if (hour > now) game = game.and(`wait?hours=${hour - now}`);
    const due = [
      ...events.flatMap(({ event, end }) => (end === hour ? (event.atEnd ?? []) : [])),
      ...events.flatMap(({ event, start }) => (start === hour ? event.atStart : [])),
    ];
    // He is refused only if the copies have together spent more than there was.
    for (const step of due.map((each) => (each === 'progress' ? study() : each))) {
      fc.pre(!game.refuses(step));
      game = game.and(step);
    }
    now = hour;
  }
  return game.sheet;
}

const moves = fc.array(
  fc.record({
    kind: fc.constantFrom('act', 'act', 'act', 'both', 'undo', 'merge'),
    copy: fc.nat(5),
    pick: fc.nat(1000),
  }),
  { minLength: 12, maxLength: 30 },
);

function playApart({ start, events }, count, list) {
  const all = [];
  const { character } = played(...start);
  const copies = Array.from({ length: count }, () => ({ character, known: [] }));
  const write = (copy, after, writing) => {
    all.push({ ...writing, id: after.entries.at(-1).id, known: copy.known });
    Object.assign(copy, { character: after, known: [...copy.known, all.at(-1)] });
  };
  const act = (copy, event) => {
    const done = play.act(copy.character, ...event.step.split('?'));
    if (done.character) write(copy, done.character, { event });
  };
  for (const { kind, copy: index, pick } of list) {
    const [copy, other] = [copies[index % count], copies[(index + 1 + (pick % (count - 1))) % count]];
    const event = [...events, ...events, ...WAITS][pick % (2 * events.length + WAITS.length)];
    const standing = place(copy.known).filter((each) => each.event);
    const chosen = standing[pick % standing.length];
    if (kind === 'merge') {
      copy.character = play.merge(copy.character, other.character);
      copy.known = all.filter((writing) => copy.known.includes(writing) || other.known.includes(writing));
    } else if (kind === 'undo' && chosen) {
      const undoes = standing.filter((each) => isSameEvent(each, chosen)).map(({ writing }) => writing);
      write(copy, play.undo(copy.character, chosen.writing.id), { undoes });
    } else for (const each of kind === 'both' ? [copy, other] : [copy]) act(each, event);
  }
  return { copies: copies.map(({ character }) => character), writings: all };
}

describe.each(Object.entries(SYSTEMS))('%s', (_, system) => {
  it.each([2, 3])('on %i copies comes to the bookkeeper’s sheet, however they are merged', (count) =>
    fc.assert(
      fc.property(moves, (list) => {
        const { copies, writings } = playApart(system, count, list);
        const [a, b, c = a] = copies;
        const all = play.merge(play.merge(a, b), c);
        expect(play.merge(c, play.merge(b, a))).toEqual(all);
        expect(play.merge(play.merge(all, b), all)).toEqual(all);

        const shown = (sheet) => ({ day: sheet.day, hour: sheet.hour, ...system.read(sheet) });
        expect(shown(play.sheet(all))).toEqual(shown(bookkeep(system.start, writings)));
      }),
      { seed: 17, numRuns: 30 },
    ),
  );
});
