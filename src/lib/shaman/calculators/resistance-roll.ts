import { choice, defineCalculator, flag, odds, optional, rollTotal, whole } from '../../calculator';
import { resistanceOdds, resistanceRoll } from '../resistance';
import { D100 } from '../skill-roll';
import { LEAD_TO_LEAVE, SPELLS, UNDRAWABLE, whyUndrawable } from '../spells';
import { MOST_COMBAT_MP } from '../limits';
import { ABILITY_LEVELS, MAGIC_ATTACK, overcomeResult, SCORE } from './_resisting';

export default defineCalculator({
  title: 'Resistance roll',
  summary:
    'The odds that one score overcomes another, such as a spell’s MP against a foe’s, and the result of the roll.',
  aliases: [
    'resistance table calculator',
    'roll MP vs MP',
    'does my spell take effect',
    'resist a spell',
    'draw spirit odds',
  ],
  rule: 'shaman/resistance-rolls',
  inputs: {
    active: whole({ label: 'Attacker', lasts: 'character', hint: 'MP, or another score', ...SCORE }),
    passive: whole({ label: 'Defender', lasts: 'target', hint: 'MP, or another score', ...SCORE }),
    kind: optional(choice({ label: 'The spirit is', lasts: 'target', options: UNDRAWABLE, none: 'Free and hostile' })),
    opponent: optional(
      whole({ label: 'Its strongest foe', lasts: 'target', hint: 'MP, if it is already fighting', ...SCORE }),
    ),
    roll: optional(rollTotal({ label: 'Roll (d100)', dice: D100 })),
    attack: MAGIC_ATTACK,
    defense: whole({ label: 'Magic Defense', lasts: 'target', ...ABILITY_LEVELS }),
    draw: flag({ label: SPELLS.draw.name, lasts: 'target', hint: 'Checks that it can work' }),
  },
  folds: [{ title: 'Abilities and Draw Spirit', inputs: ['attack', 'defense', 'draw'] }],
  results: ['odds', 'result'],
  example: { active: '16', passive: '12' },
  answer(form) {
    const isDraw = form.peek('draw') === true;
    form.onlyIf(isDraw, 'kind', 'opponent');
    const spirit = form.need('draw', 'kind', 'opponent');
    const impossible = spirit && whyUndrawable({ ...spirit, mp: form.peek('passive') });
    const scores = form.need('active', 'passive', 'attack', 'defense');
    const contest = spirit && !impossible && scores ? resistanceOdds(scores) : undefined;
    const roll = form.peek('roll');
    const rolled = contest && roll ? resistanceRoll({ chance: contest.chance, roll }) : undefined;
    const drawn = isDraw && rolled?.isOvercome && scores;
    const leaving = `When the spell ends, it can break off only with ${LEAD_TO_LEAVE} MP more than you.`;
    return {
      impossible,
      results: [odds('odds', 'Odds', contest?.odds, { main: true }), overcomeResult(rolled?.isOvercome)],
      worked: [contest, rolled],
      warnings: [drawn && { text: `It must fight you before anyone else. ${leaving}`, rule: SPELLS.draw.rule }],
      leads: [
        drawn &&
          drawn.passive > 0 &&
          drawn.passive <= MOST_COMBAT_MP && {
            label: 'Fight it',
            tool: 'spirit-combat',
            values: { enemy: String(drawn.passive) },
          },
      ],
    };
  },
});
