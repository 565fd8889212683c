import {
  defineCalculator,
  faces,
  figure,
  flag,
  odds,
  optional,
  rollTotal,
  spreadChart,
  textResult,
  whole,
} from '../../calculator';
import { readTotal, summed, totalInput } from '../../calculator/totals';
import { diceDistribution } from '../../dice/dice-distribution';
import { MOST_COMBAT_MP } from '../limits';
import { resistanceOdds, resistanceRoll } from '../resistance';
import { D100 } from '../skill-roll';
import { banishDice, banishLoss, SPELLS } from '../spells';
import { MAGIC_ATTACK, overcomeResult, SCORE } from './_resisting';

const MOST_POINTS = 100;
const BLOCKED = {
  loses: 0,
  working: [{ text: 'Defensive magic wholly blocks the spell', value: '0 MP', rule: SPELLS.banish.rule }],
};

export default defineCalculator({
  title: SPELLS.banish.name,
  summary: 'The odds of overcoming a spirit with Banish Spirit, and the magic points that it loses either way.',
  aliases: ['banish odds', 'banish damage', 'roll to banish a ghost', 'banish calculator'],
  rule: SPELLS.banish.rule,
  inputs: {
    points: whole({ label: 'Spell’s points', lasts: 'target', min: 1, max: MOST_POINTS }),
    mp: whole({ label: 'Caster’s MP', lasts: 'character', hint: 'Before the spell is paid', ...SCORE }),
    enemy: whole({ label: 'Spirit’s MP', lasts: 'target', ...SCORE, min: 1 }),
    roll: optional(rollTotal({ label: 'Resistance roll (d100)', dice: D100 })),
    faces: faces({ label: 'MP lost', hint: 'A d6 for each point', standIn: 'total', answers: 'roll' }),
    total: totalInput({ min: 1, max: MOST_POINTS * 6 }),
    attack: MAGIC_ATTACK,
    blocked: flag({ label: 'Wholly blocked', lasts: 'target', hint: 'By defensive magic' }),
  },
  folds: [{ title: 'Magic Attack and defences', inputs: ['attack', 'blocked'] }],
  results: ['odds', 'result', 'loses', 'left'],
  example: { points: '3', mp: '15', enemy: '12' },
  answer(form) {
    const isBlocked = form.need('blocked')?.blocked;
    form.onlyIf(!isBlocked, 'roll');
    const [points, sides] = [form.need('points')?.points, form.need('mp', 'enemy', 'attack')];
    const contest =
      sides && isBlocked === false
        ? resistanceOdds({ active: sides.mp, passive: sides.enemy, attack: sides.attack })
        : undefined;
    const roll = form.peek('roll');
    const outcome = contest && roll ? resistanceRoll({ chance: contest.chance, roll }) : undefined;

    const dice = points === undefined ? undefined : banishDice(points);
    const rolled = readTotal(form, dice && summed(dice))?.total;
    form.onlyIf(outcome?.isOvercome === true, 'faces', 'total');
    const isSettled = points && outcome && (!outcome.isOvercome || rolled !== undefined);
    const loss = isBlocked
      ? BLOCKED
      : isSettled
        ? banishLoss({ points, rolled: outcome.isOvercome ? rolled : undefined })
        : undefined;
    const left = loss && sides && Math.max(0, sides.enemy - loss.loses);

    return {
      results: [
        odds('odds', 'Odds', isBlocked ? 0 : contest?.odds, { main: true }),
        isBlocked
          ? textResult('result', 'Result', 'Blocked', { main: true, tone: 'bad' })
          : overcomeResult(outcome?.isOvercome),
        figure('loses', 'It loses', loss?.loses, {
          main: true,
          unit: ' MP',
          note: outcome?.isOvercome ? 'unless it leaves' : undefined,
        }),
        figure('left', 'MP left if it stays', left),
      ],
      worked: [contest, outcome, loss],
      charts: () => [
        dice &&
          !isBlocked &&
          spreadChart('Odds of each loss, if it is overcome and stays', diceDistribution(dice), [
            outcome?.isOvercome ? rolled : undefined,
          ]),
      ],
      leads: [
        Boolean(left && left <= MOST_COMBAT_MP) && {
          label: 'Fight it',
          tool: 'spirit-combat',
          values: { enemy: String(left) },
        },
      ],
    };
  },
});
