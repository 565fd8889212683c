// Actions for a trip to the spirit plane: leaving the body, searching, meeting a spirit and returning.
import { diceSum, faces, type Form, optional, phrase, whole } from '../../calculator';
import { isBlank, type Values } from '../../calculator/input';
import { summedDice } from '../../calculator/summed-dice';
import { readTotal } from '../../calculator/totals';
import { formatSum } from '../../dice/sum';
import { formatList } from '../../text/format';
import { actionsFor } from '../../play/action';
import type { Effect } from '../../journal/effects';
import { sameName } from '../../journal/state';
import { SEARCH_MP, soughtDice } from '../calculators/_sought';
import nodeCalculator from '../calculators/node';
import rarityCalculator from '../calculators/rarity';
import skillCalculator from '../calculators/skill-roll';
import { type Grade, succeeds } from '../skill-roll';
import { type SpiritId, SPIRITS } from '../spirits';
import { addFoe, changeFoe, chosenFoe, foeInput, leaveFoes, offerFoes, removeFoe, RIVAL_FIELDS, UNNAMED } from './foes';
import { choicesOf, levelOf, MOST_POINTS, type ShamanSheet, SOURCES } from './sheet';
import { adjustCounters, MP_SOURCE, spendMp, lowMpRemedy } from './spending';
import { NODE_NAME, SPIRIT_FIELDS } from './system';
import { nameInput } from '../../play/inputs';
import { overruledCost } from '../../play/costs';

const action = actionsFor<ShamanSheet>();

const HOURS_TO_LEAVE = 1;

/** Sets whether the shaman is out of the body, and resets the trip's totals. */
export const setDiscorporate = (discorporate: boolean): Effect => ({
  do: 'set',
  values: { discorporate, 'trip-searches': 0, 'trip-hours': 0, 'trip-mp': 0 },
});

export const discorporate = action({
  title: 'Leave the body',
  tool: ['skill-roll', skillCalculator],
  rule: 'shaman/discorporation',
  traits: { skill: 'summon' },
  // Without a Summon skill on the sheet, one tap says that the roll was made.
  opensForm: ({ sheet }) => sheet.summon !== undefined,
  plan({ sheet, given, input, result }) {
    if (sheet.discorporate) return { impossible: `${sheet.name} is out of the body already.` };
    const grade = result('result')?.text?.toLowerCase() as Grade | undefined;
    if (!grade && !isBlank(given.roll)) return undefined;
    const wait: Effect = { do: 'wait', hours: HOURS_TO_LEAVE + (input('ceremony') ?? 0) };
    if (grade && !succeeds(grade))
      return { verb: 'Stay in the body', story: `Tried to leave the body (${grade})`, effects: [wait] };
    return {
      verb: grade ? 'Leave the body' : 'Leave without a roll',
      story: 'Made the Summon roll and left the body',
      effects: [wait, setDiscorporate(true)],
    };
  },
});

export const comeHome = action({
  title: 'Come home',
  rule: 'shaman/discorporation',
  plan: ({ sheet }) =>
    sheet.discorporate
      ? { verb: 'Come home', story: 'Came back to the body', effects: [setDiscorporate(false), ...leaveFoes(sheet)] }
      : { impossible: `${sheet.name} is in the body already.` },
});

/** Only an affinity that names the spirit or its group applies automatically. The GM decides a spirit's Runes. */
function hasAffinity(sheet: ShamanSheet, spirit?: SpiritId): boolean {
  if (!spirit || levelOf(sheet, 'spirit-affinity') === 0) return false;
  const { label, group } = SPIRITS[spirit];
  const names = [spirit, label, `${label}s`, ...(group ? [group, group.replace(/s$/, '')] : [])];
  return choicesOf(sheet, 'spirit-affinity').some((kind) => names.some((name) => sameName(name, kind)));
}

function offerAffinity(sheet: ShamanSheet, form: Form): void {
  if (levelOf(sheet, 'spirit-affinity') === 0) return;
  const kinds = [...new Set(choicesOf(sheet, 'spirit-affinity'))];
  form.unfoldIf(true, 'affinity');
  if (!form.peek('affinity')) form.note('affinity', `If it is of ${formatList(kinds, 'or') || 'your kind'}`);
}

const FINDS: Record<Grade, string> = {
  critical: 'found, or what else the GM picks',
  special: 'found, at a node',
  success: 'found',
  failure: 'not found',
  fumble: 'the wrong spirit is found',
};

export const search = action({
  title: ({ sheet: { trip } }) =>
    trip.searches > 0 ? `Search ${trip.searches + 1} of this trip` : 'Search for a spirit',
  tool: ['rarity', rarityCalculator],
  // The MP amount is kept for the next search. Each search pays it again, and the button shows the cost.
  inputs: () => ({
    name: optional(nameInput({ label: 'Its name', lasts: 'target' })),
    'spirit-mp': optional(whole({ label: 'Its fixed MP', lasts: 'target', min: 1, max: MOST_POINTS })),
    from: MP_SOURCE,
    mp: { ...SEARCH_MP, lasts: 'target' as const },
  }),
  order: [
    'spirit',
    'name',
    'spirit-mp',
    'rarity',
    'size',
    'modifier',
    'dice',
    'skill',
    'mp',
    'affinity',
    'from',
    'hours',
    'roll',
  ],
  hides: ['found-faces', 'found-mp'],
  hidesLeads: true,
  traits: { skill: 'skill' },
  fills: ({ sheet }, form) => ({ affinity: hasAffinity(sheet, (form as Form).peek('spirit') as SpiritId) && '1' }),
  heldTarget: ({ sheet }) => sheet.discorporate,
  plan({ sheet, form: typedForm, input, result, id }) {
    const form = typedForm as Form;
    const mp = input('mp') ?? 0;
    form.unfoldIf(true, 'hours');
    form.onlyIf(mp > 0, 'from');
    offerAffinity(sheet, form);
    form.onlyIf(input('spirit') === undefined || input('name') !== undefined, 'name');
    form.onlyIf(input('spirit-mp') !== undefined, 'spirit-mp');
    if (!sheet.discorporate) {
      const remedy = { label: 'Leave the body', action: 'discorporate' };
      return { impossible: `${sheet.name} is in the body, and spirits are sought on the spirit plane.`, remedy };
    }
    const from = typedForm.need('from')?.from;
    if (!from) return undefined;

    const grade = result('result')?.text?.toLowerCase() as Grade | undefined;
    const hours = grade && input('roll') === undefined ? 0 : input('hours');
    const costs = [spendMp(from, mp), hours !== undefined && ({ do: 'wait', hours } as const)];
    const cheaper = lowMpRemedy(sheet, from, mp);
    if (!grade || hours === undefined) {
      form.ask('hours', 'roll');
      return { verb: 'Search', story: '', effects: costs, cheaper, unfinished: true };
    }

    const spirit = input<SpiritId>('spirit');
    const name = input<string>('name') ?? (spirit && SPIRITS[spirit].label);
    const [dice, rolled] = [
      soughtDice(form as Parameters<typeof soughtDice>[0]),
      input('spirit-mp') ?? result('found-mp')?.value,
    ];
    const sought = {
      name: name ?? UNNAMED,
      dice: dice && formatSum(dice),
      mp: rolled,
      left: rolled,
      critical: grade === 'critical',
    };
    const met = succeeds(grade) ? sought : grade === 'fumble' && { name: 'The wrong spirit', mp: undefined };
    return {
      verb: 'Search',
      story: name ? `Searched (${name})` : 'Searched',
      effects: [
        ...costs,
        adjustCounters({
          'trip-searches': 1,
          'trip-hours': overruledCost(form, 'hours') ?? hours,
          'trip-mp': overruledCost(form, SOURCES[from].counter) ?? mp,
        }),
        ...leaveFoes(sheet),
        met && addFoe(id, met),
        grade === 'special' && { do: 'add', list: 'unrolled', id, values: {} },
      ],
      also: [FINDS[grade]],
      cheaper,
      keepsTarget: true,
      next: met && met.mp === undefined ? { action: 'meet' } : undefined,
    };
  },
});

/** The spirit that a search has found, while its MP are still unknown. A form that names another is a new meeting. */
function pendingFoe({ met }: ShamanSheet, { name, character }: Values) {
  const isAnother = character || (name && met?.dice && !sameName(name, met.name));
  return met?.mp === undefined && !isAnother ? met : undefined;
}

export const meet = action({
  title({ sheet }, given) {
    const pending = pendingFoe(sheet, given);
    return pending ? `${pending.name}: its MP` : `Meet ${given.name || 'a spirit'}`;
  },
  rule: 'shaman/finding-spirits',
  inputs: () => ({
    name: { ...SPIRIT_FIELDS.name, default: UNNAMED },
    dice: optional(diceSum({ label: 'Its MP dice', lasts: 'target', hint: 'As 3d6+6' })),
    faces: faces({ label: 'Roll its MP', standIn: 'mp' }),
    mp: whole({ label: 'Its MP', lasts: 'attempt', hint: 'In place of a roll', min: 0, max: MOST_POINTS }),
    ...RIVAL_FIELDS,
    character: optional(phrase({ label: 'Its sheet', lasts: 'target' })),
  }),
  folds: () => [{ title: 'A rival shaman', inputs: Object.keys(RIVAL_FIELDS) }],
  hides: ['character'],
  fills({ sheet }, _, given) {
    const { name, dice } = pendingFoe(sheet, given) ?? {};
    return { name, dice };
  },
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, given, id }) {
    const dice = form.peek('dice');
    form.onlyIf(Boolean(dice), 'faces');
    if (!dice && form.peek('mp') === undefined) form.note('dice', 'Ask the GM for its dice, or its MP');
    const total = dice ? readTotal(form, summedDice(dice), 'faces', 'mp')?.total : form.need('mp')?.mp;
    const foe = form.need('name', 'fetch', 'pow', 'defense', 'mastery', 'character');
    if (!foe) return undefined;
    if (total === undefined) {
      const sides =
        dice && isBlank(given.faces) && dice.terms.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
      return sides
        ? { verb: 'Roll and meet it', story: '', effects: [], unfinished: true, rolls: { input: 'faces', sides } }
        : undefined;
    }
    if (total + (foe.fetch ?? 0) < 1 || total < 0) return { impossible: 'A spirit has at least 1 MP.' };
    const [values, pending] = [
      { ...foe, dice: dice && formatSum(dice), mp: total, left: total },
      pendingFoe(sheet, given),
    ];
    const effects = pending ? changeFoe(pending, values, id) : [addFoe(id, values)];
    return { verb: 'Meet it', story: 'Met', effects, also: [`${foe.name} with ${total} MP`] };
  },
});

export const leaveSpirit = action({
  title: 'Leave it be',
  inputs: foeInput,
  plan({ sheet, form }) {
    offerFoes(sheet, form as Form);
    const foe = chosenFoe(sheet, form as Form);
    if (!foe) return { impossible: `${sheet.name} faces no spirit.` };
    if (foe.possessing) return { impossible: `${foe.name} possesses ${sheet.name}, and stays until it is beaten.` };
    return { verb: 'Leave it be', story: 'Left behind', effects: [removeFoe(foe)], also: [foe.name] };
  },
});

export const node = action({
  title: 'Roll a node',
  tool: ['node', nodeCalculator],
  inputs: () => ({ name: NODE_NAME, runes: optional(phrase({ label: 'Its Runes', lasts: 'target', most: 1000 })) }),
  order: ['rolls', 'names'],
  fills: ({ sheet }) => ({ name: sheet.unrolled[0]?.name }),
  plan({ sheet: { unrolled, met }, form, result, id }) {
    // A card gives its Runes, in place of the rolls.
    const known = form.peek('runes');
    form.onlyIf(known !== undefined, 'runes');
    (form as Form).onlyIf(known === undefined, 'rolls', 'names');
    const runes = known ?? result('runes')?.text;
    if (!runes) return undefined;
    return {
      verb: 'Keep the node',
      story: 'Came to know a node',
      effects: [
        { do: 'add', list: 'nodes', id, values: { runes, name: form.peek('name') } },
        unrolled[0] && { do: 'remove', list: 'unrolled', id: unrolled[0].id },
        ...(met?.critical ? changeFoe(met, { critical: false }, id) : []),
      ],
      also: [runes],
    };
  },
});
