import { HOURS_A_DAY } from '../../journal/state';
import { defineExplainer, type Figure, hoursPassed, type Taken } from '../../play/explainer';
import { withName } from '../../play/inputs';
import { formatCount } from '../../text/format';
import { ABILITIES } from '../abilities';
import { playFight, type Round } from '../combat-rounds';
import { resistanceStep } from '../resistance';
import { formatRoll } from '../skill-roll';
import { DRAIN_SIDES, fightingMp, poolOf } from '../spirit-combat';
import { freeTraps, levelOf, type ShamanSheet, SKILLS, STATS } from './sheet';

const SHOWN_ABILITIES = ['spirit-mastery', 'spirit-trapping'] as const;

const facesIn = (text = '') => text.split(',').map(Number);

/** The calculator's own line gives the band of each grade, whose limits would need sums of their own. */
const rollAgainstChance = ({ values, results: { chance, result } }: Taken<ShamanSheet>): Figure => ({
  text: `Rolled ${formatRoll(Number(values.roll))}, needing ${parseInt(chance?.text ?? '')} or less`,
  value: result?.text,
});

function attackSums(who: string, scores: [number, number], { roll, drain }: Round['shaman'], mastery = 0): Figure[] {
  const bonus = mastery > 0 ? ` + Mastery ${mastery}` : '';
  const rolled = `Rolls ${formatRoll(roll)}`;
  return [
    resistanceStep(who, ...scores),
    drain > 0
      ? { text: `${rolled}, and drains: ${drain - mastery} on a d${DRAIN_SIDES}${bonus}`, value: `${drain} MP` }
      : { text: rolled, value: 'Miss' },
  ];
}

/** Each round of a fight against an ordinary spirit: both sides' MP, chances and drains. */
function fightSums({ before, values }: Taken<ShamanSheet>): Figure[] {
  const { name = '', left = 0 } = before.met ?? {};
  const [mastery, defense] = [levelOf(before, 'spirit-mastery'), levelOf(before, 'spirit-defense-ability')];
  const shaman = { mp: before.mp, pow: before.pow, fetch: before.fetch, mastery, defense };
  const { rounds } = playFight({ shaman, enemy: { mp: left }, faces: facesIn(values.faces) });
  let [pool, enemy] = [poolOf(shaman), left];
  const figures = rounds.flatMap((round, at): Figure[] => {
    const [own, theirs] = [fightingMp(pool, shaman), enemy];
    pool -= round.enemy.drain;
    enemy = Math.max(0, enemy - round.shaman.drain);
    return [
      { text: `Round ${at + 1}: ${own} MP against ${theirs}` },
      ...attackSums(before.name, [own, theirs], round.shaman, mastery),
      ...attackSums(name, [theirs, own], round.enemy),
    ];
  });
  const drains = rounds.map(({ shaman: { drain } }) => drain).filter(Boolean);
  const end = { text: `${name}’s MP: ${[left, ...drains].join(' − ')}`, value: `${enemy}` };
  return [...figures, end].map((figure) => ({ ...figure, group: 'Rounds' }));
}

export default defineExplainer<ShamanSheet>({
  stats: (sheet) => [
    ...(['pow', 'fetch-pow'] as const).map((stat) => ({ text: STATS[stat], value: `${sheet[stat]}` })),
    ...(['skill', 'casting'] as const).map((skill) => ({ text: SKILLS[skill], value: `${sheet[skill]}%` })),
    ...SHOWN_ABILITIES.map((id) => ({ text: ABILITIES[id].name, value: `Level ${levelOf(sheet, id)}` })),
    ...sheet.spells.map(({ name, points = 0 }) => ({ text: name, value: formatCount(points, 'point') })),
    ...sheet.spirits.map(({ name, mp }) => ({ text: 'Trapped', value: `${name}, ${mp} MP` })),
  ],
  sums: {
    rarity: (taken) => [rollAgainstChance(taken)],
    meet: ({ after: { met }, values }) => [
      { text: `Its MP on ${met?.dice}: ${facesIn(values.faces).join(' + ')}`, value: `${met?.mp}` },
    ],
    cast: ({ before, after, values, results }) => [
      { text: `Chance: her ${SKILLS.casting} skill`, value: results.chance?.text },
      rollAgainstChance({ before, after, values, results }),
      {
        text: `Cost: ${withName(before.spells, values.spells)?.points} points × 1 MP`,
        value: `${before.mp + before.fetch - after.mp - after.fetch} MP`,
      },
    ],
    'banish-spirit': ({ before: { met }, values, results: { loses, left } }) => [
      { text: `It loses a d6 a point: ${facesIn(values.faces).join(' + ')}`, value: loses?.text },
      { text: `${met?.name}’s MP left: ${met?.left} − ${loses?.value}`, value: left?.text },
    ],
    'spirit-combat': fightSums,
    trap: ({ before, after }) => [
      {
        text: `Room: Trapping ${levelOf(before, 'spirit-trapping')} − ${before.spirits.length} held`,
        value: formatCount(freeTraps(before), 'spirit'),
      },
      { text: `Its full MP, at most the fetch’s ${before.fetch}`, value: `${after.spirits.at(-1)?.mp}` },
    ],
    wait(taken) {
      const { before, after } = taken;
      const hours = formatCount(hoursPassed(taken), 'hour');
      const text = `The fetch regains: POW ${before['fetch-pow']} ÷ ${HOURS_A_DAY} × ${hours}`;
      return [{ text, value: `${after.fetch - before.fetch} MP` }];
    },
  },
});
