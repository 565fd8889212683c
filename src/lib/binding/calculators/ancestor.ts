import {
  ANCESTOR_SKILL_BASE,
  ancestorAllowance,
  type AncestorPick,
  type AncestorSkills,
  ancestorSkills,
  LEAST_ANCESTOR_INTENSITY,
  PICKS,
  POW_MULTIPLES,
} from '../ancestor';
import { powRange, rollPow } from '../intensity';
import { type AncestorPicks, pickDice, settlePicks } from '../picks';
import {
  defineCalculator,
  faces,
  figure,
  list,
  type Listing,
  optional,
  present,
  rulingSwitch,
  whole,
  textResult,
} from '../../calculator';
import { formatCount, formatList } from '../../text/format';
import { commandLead, describeRange, powRoll } from './_spirit';
import { ANCESTOR_PICKS } from '../switches';

const MOST_INTENSITY = 30;

/** Until the POW is rolled, each skill is shown as its formula. */
function statBlock(intensity: number, extraSkills: number, picks: AncestorPicks, skills?: AncestorSkills): Listing {
  const skillText = skills ? `${skills.lore}%` : `${ANCESTOR_SKILL_BASE}% + POW`;
  const multiple = (skill: keyof typeof POW_MULTIPLES) =>
    skills ? `${skills[skill]}%` : `POW × ${POW_MULTIPLES[skill]}%`;
  const allyPows = picks.allyPows.length > 0 ? `, POW ${formatList(picks.allyPows.map(String), 'and')}` : '';
  const gives: Record<AncestorPick, string> = {
    skill: `at ${skillText}`,
    discorporate: multiple('discorporate'),
    heroic: 'any that its skills qualify it for',
    spell: `at the highest Magnitude it can memorise; Common Magic ${skillText}`,
    fetch: picks.fetchPow
      ? `POW ${picks.fetchPow}; any other characteristic is the ancestor’s + 1d6 − 1d6`
      : 'each characteristic is the ancestor’s + 1d6 − 1d6',
    ally: `Intensity ${intensity}${allyPows}; comes within 1d3 combat rounds of a call`,
  };
  return {
    title: 'Stat block',
    items: present([
      { term: 'Lore and Culture', text: skillText },
      { term: 'Persistence', text: multiple('persistence') },
      { term: 'Spectral Combat', text: multiple('combat') },
      { term: `${extraSkills} skills of its choice`, text: `at ${skillText}` },
      ...picks.taken.map(({ pick, times }) => ({
        term: PICKS[pick] + (times > 1 ? ` × ${times}` : ''),
        text: gives[pick],
      })),
      picks.open > 0 && { term: 'Still open', text: `${formatCount(picks.open, 'pick')} to choose or roll` },
    ]),
  };
}

export default defineCalculator({
  title: 'Ancestor spirit',
  summary:
    'A whole stat block for an ancestor spirit from its Intensity, with picks chosen or rolled, its fetch and its allies.',
  aliases: ['ancestor generator', 'ancestor stat block', 'random ancestor', 'ancestor skills'],
  rule: 'binding/ancestor-spirits',
  inputs: {
    intensity: whole({ label: 'Intensity', lasts: 'target', min: LEAST_ANCESTOR_INTENSITY, max: MOST_INTENSITY }),
    roll: powRoll,
    chosen: optional(list({ label: 'Picks you choose', lasts: 'target', options: PICKS, most: 2 * MOST_INTENSITY })),
    faces: faces({ label: 'Random picks', hint: 'Any not chosen, then a fetch’s and allies’ POW', answers: 'roll' }),
    'ancestor-picks': rulingSwitch(ANCESTOR_PICKS),
  },
  folds: [{ title: 'Choose picks yourself', inputs: ['chosen'] }],
  results: ['pow', 'range', 'lore', 'picks', 'persistence', 'combat'],
  example: { intensity: '2' },
  presets: [{ label: 'POW 20, with a fetch', values: { intensity: '3', roll: '2', chosen: 'fetch' } }],
  answer(form) {
    const spirit = form.need('intensity');
    const range = spirit && powRange(spirit);
    const thrown = form.need('intensity', 'roll');
    const rolled = thrown && rollPow(thrown);
    const skills = rolled && ancestorSkills(rolled);

    const ruling = form.need('ancestor-picks')?.['ancestor-picks'];
    const allowance = spirit && ruling && ancestorAllowance({ ...spirit, ruling });
    if (allowance && (form.peek('chosen')?.length ?? 0) > allowance.picks) {
      form.refuse('chosen', `This ancestor has ${allowance.picks} picks: choose no more than that.`);
    }
    const choices = form.need('chosen');
    const picking = allowance && choices && { picks: allowance.picks, ...choices };
    form.dice('faces', picking && pickDice(picking));
    const picks =
      spirit && picking && settlePicks({ ...spirit, ...picking, pow: rolled?.pow, faces: form.peek('faces') });

    return {
      results: [
        rolled && figure('pow', 'POW', rolled.pow, { main: true }),
        textResult('range', 'POW range', range && describeRange(range), { main: !rolled }),
        skills && figure('lore', 'Lore, Culture', skills.lore, { main: true, unit: '%' }),
        figure('picks', 'Picks', allowance?.picks, { main: true }),
        skills && figure('persistence', 'Persistence', skills.persistence, { unit: '%' }),
        skills && figure('combat', 'Spectral Combat', skills.combat, { unit: '%' }),
      ],
      worked: [rolled ?? range, skills, allowance, picks],
      listings: [spirit && allowance && picks && statBlock(spirit.intensity, allowance.extraSkills, picks, skills)],
      leads: [rolled && commandLead(rolled.pow)],
    };
  },
});
