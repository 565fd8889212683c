// The plain rolls, filled from the sheet: skills, resistance, Banish Spirit and Second Sight.
import { choice, flag, type Form, optional } from '../../calculator';
import { actionsFor } from '../../play/action';
import { withName } from '../../play/inputs';
import banishCalculator from '../calculators/banish-spirit';
import resistanceCalculator from '../calculators/resistance-roll';
import sightCalculator from '../calculators/second-sight';
import skillCalculator from '../calculators/skill-roll';
import { SPELLS } from '../spells';
import { changeFoe, chosenFoe, fillFoe, foeInput, offerFoes, expel } from './foes';
import { levelOf, type ShamanSheet, SKILLS } from './sheet';
import { adjustCounters } from './spending';

const action = actionsFor<ShamanSheet>();

export const skillRoll = action({
  title: 'Skill roll',
  tool: ['skill-roll', skillCalculator],
  inputs: () => ({ of: optional(choice({ label: 'Skill', lasts: 'target', options: SKILLS, none: 'Another' })) }),
  fills({ sheet }, form) {
    const skill = form.peek('of');
    return { skill: skill && sheet[skill], bonus: skill === 'casting' && (sheet.boost || undefined) };
  },
  target: { input: 'of' },
  plan({ form, result }) {
    const [skill, grade] = [form.peek('of'), result('result')?.text?.toLowerCase()];
    if (!grade) return void (form as Form).ask('roll');
    const story = `Rolled ${skill ? SKILLS[skill] : 'a skill'} at ${result('chance')?.text}`;
    return { verb: 'Note it', story, effects: [], also: [grade] };
  },
});

export const resistanceRoll = action({
  title: 'Resistance roll',
  tool: ['resistance-roll', resistanceCalculator],
  inputs: (actor) => ({
    ...foeInput(actor),
    side: choice({
      label: 'You are',
      lasts: 'target',
      options: { attacker: 'Casting', defender: 'Resisting a spell' },
      default: 'attacker',
    }),
  }),
  fills({ sheet }, form) {
    const mp = Math.max(0, sheet.mp);
    return form.peek('side') === 'defender'
      ? { passive: mp, defense: levelOf(sheet, 'magic-defense'), ...fillFoe(sheet, form as Form, 'active') }
      : { active: mp, attack: levelOf(sheet, 'magic-attack'), ...fillFoe(sheet, form as Form, 'passive') };
  },
  target: { input: 'side' },
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, input, result }) {
    offerFoes(sheet, form as Form);
    const outcome = result('result');
    if (!outcome) return void (form as Form).ask('roll');
    const isOvercome = outcome.tone === 'good';
    const [asAttacker, asDefender] = isOvercome ? ['it is overcome', 'you are overcome'] : ['it resists', 'you resist'];
    return {
      verb: 'Note it',
      story: `Made a resistance roll, ${input('active')} against ${input('passive')}`,
      effects: [],
      also: [
        form.peek('side') === 'defender' ? asDefender : asAttacker,
        isOvercome && input<boolean>('draw') && 'it must fight you',
      ],
    };
  },
});

/** The spell itself is paid for by `cast`, which leads here. */
export const banish = action({
  title: SPELLS.banish.name,
  tool: ['banish-spirit', banishCalculator],
  inputs: (actor) => ({
    ...foeInput(actor),
    leaves: flag({ label: 'It leaves instead', lasts: 'attempt', answers: 'roll' }),
  }),
  order: ['foe', 'points', 'mp', 'enemy', 'roll', 'leaves'],
  hidesLeads: true,
  fills: ({ sheet }, form) => ({
    points: withName(sheet.spells, SPELLS.banish.name)?.points,
    mp: Math.max(0, sheet.mp),
    attack: levelOf(sheet, 'magic-attack'),
    ...fillFoe(sheet, form as Form, 'enemy'),
  }),
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, input, result, id }) {
    offerFoes(sheet, form as Form);
    const met = chosenFoe(sheet, form as Form);
    const outcome = result('result');
    form.onlyIf(outcome?.tone === 'good', 'leaves');
    // MP typed in place of the sheet's belong to some other spirit.
    const foe = met?.left === input('enemy') ? met : undefined;
    const story = `Turned ${SPELLS.banish.name} on ${foe?.name ?? 'a spirit'}`;
    if (form.peek('leaves'))
      return { verb: 'Banish', story, effects: foe ? expel(sheet, foe) : [], also: ['it leaves'] };

    const [loses, left] = [result('loses')?.value, result('left')?.value];
    if (!outcome) return void (form as Form).ask('roll');
    if (loses === undefined) return undefined;
    return {
      verb: 'Apply',
      story,
      effects: foe ? (foe.possessing && left === 0 ? expel(sheet, foe) : changeFoe(foe, { left }, id)) : [],
      also: [outcome.text?.toLowerCase(), `it loses ${loses} MP`],
      other: foe?.character
        ? {
            character: foe.character,
            text: `Met ${sheet.name}’s ${SPELLS.banish.name}`,
            effects: [adjustCounters({ mp: (left ?? 0) - (foe.left ?? 0) })],
          }
        : undefined,
    };
  },
});

export const secondSight = action({
  title: 'Second Sight',
  tool: ['second-sight', sightCalculator],
  traits: { pow: 'pow' },
});
