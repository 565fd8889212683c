import type { Form } from '../../calculator';
import { type Actions, actionsFor, type Refusal } from '../../play/action';
import { ABILITIES, type AbilityId } from '../abilities';
import abilityCalculator from '../calculators/ability';
import costCalculator from '../calculators/ability-cost';
import cureCalculator from '../calculators/cure-disease';
import hideCalculator from '../calculators/hide-soul';
import worshipCalculator from '../calculators/worship';
import { SPIRITS } from '../spirits';
import { fight, release, trap } from './fighting';
import { gain, taboo } from './gaining';
import { setSpiritRole } from './met';
import { levelOf, type ShamanSheet } from './sheet';
import { MP_SOURCE, spendMp, lowMpRemedy } from './spending';
import { comeHome, discorporate, meet, node, leaveSpirit, search } from './trip';

const action = actionsFor<ShamanSheet>();

/** Returns a refusal if the shaman lacks the ability or spends more than 1 MP per level. */
function checkAbilityLevel(sheet: ShamanSheet, ability: AbilityId, mp = 0): Refusal | undefined {
  const [level, { name }] = [levelOf(sheet, ability), ABILITIES[ability]];
  if (level === 0) {
    return { impossible: `${sheet.name} has no ${name}.`, remedy: { label: 'Gain an ability', action: 'gain' } };
  }
  const remedy = { label: `Spend ${level} MP`, values: { mp: String(level) } };
  return mp > level ? { impossible: `${name} ${level} allows ${level} MP at most.`, remedy } : undefined;
}

const hide = action({
  title: 'Hide Soul',
  tool: ['hide-soul', hideCalculator],
  inputs: () => ({ from: MP_SOURCE }),
  order: ['mp', 'enemy', 'from'],
  hidesLeads: true,
  fills: ({ sheet }) => ({ level: levelOf(sheet, 'hide-soul') || undefined, enemy: sheet.met?.left || undefined }),
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, input, result }) {
    const [mp, from, sight] = [input('mp'), form.need('from')?.from, result('result')?.text];
    const refusal = checkAbilityLevel(sheet, 'hide-soul', mp);
    if (refusal || mp === undefined || !from) return refusal;
    return {
      verb: 'Hide',
      story: 'Used Hide Soul',
      effects: [spendMp(from, mp)],
      also: [sight ? sight.toLowerCase() : `masks up to ${result('masks')?.text}`],
      cheaper: lowMpRemedy(sheet, from, mp),
    };
  },
});

const cure = action({
  title: 'Cure Disease',
  tool: ['cure-disease', cureCalculator],
  inputs: () => ({ from: MP_SOURCE }),
  order: ['mp', 'pow', 'from'],
  fills: ({ sheet }) => ({ mp: levelOf(sheet, 'cure-disease') || undefined }),
  plan({ sheet, form, input, result }) {
    (form as Form).unfoldIf(true, 'mp');
    const [mp, pow, from] = [input('mp'), input('pow'), form.need('from')?.from];
    const refusal = checkAbilityLevel(sheet, 'cure-disease', mp);
    if (refusal || mp === undefined || !from) return refusal;
    const [rolled, bonus] = [result('result'), result('bonus')?.text];
    const isDrawnOut = rolled?.tone === 'good';
    return {
      verb: 'Lay on hands',
      story: 'Used Cure Disease',
      effects: [
        spendMp(from, mp),
        isDrawnOut && setSpiritRole('met', { name: SPIRITS.disease.label, mp: pow, left: 0 }),
      ],
      also: [
        rolled && (isDrawnOut ? 'the spirit is drawn out' : 'the spirit stays'),
        bonus && `+${bonus} to the patient`,
      ],
      cheaper: lowMpRemedy(sheet, from, mp),
    };
  },
});

const ability = action({
  title: (_, { ability: id = '' }) =>
    Object.hasOwn(ABILITIES, id) ? ABILITIES[id as AbilityId].name : 'Ability by level',
  tool: ['ability', abilityCalculator],
  traits: { 'fetch-pow': 'fetch-pow' },
  target: { input: 'ability' },
  fills: ({ sheet }, form) => ({ level: levelOf(sheet, (form as Form).peek('ability') as AbilityId) || undefined }),
});

const cost = action({
  title: 'Ability cost',
  tool: ['ability-cost', costCalculator],
  fills: ({ sheet }) => ({
    steps: sheet.steps.join(',') || undefined,
    'after-taboo': sheet.taboos.at(-1)?.['after-taboo'],
  }),
});

/** The POW values here belong to the spirit and an outsider, so no input is filled from the sheet. */
const worship = action({ title: 'Spirit cult worship', tool: ['worship', worshipCalculator] });

export default {
  discorporate,
  rarity: search,
  meet,
  'spirit-combat': fight,
  trap,
  release,
  part: leaveSpirit,
  node,
  return: comeHome,
  gain,
  taboo,
  'hide-soul': hide,
  'cure-disease': cure,
  ability,
  'ability-cost': cost,
  worship,
} satisfies Actions;
