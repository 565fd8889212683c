// Actions for a trip to the spirit plane: leaving the body, searching, meeting a spirit and returning.
import { diceSum, faces, type Form, optional, whole } from '../../calculator';
import { isBlank } from '../../calculator/input';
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
import { setSpiritRole } from './met';
import { choicesOf, levelOf, type MetSpirit, MOST_POINTS, type ShamanSheet } from './sheet';
import { adjustCounters, MP_SOURCE, spendMp, lowMpRemedy } from './spending';
import { NODE_NAME, SPIRIT_FIELDS } from './system';

const action = actionsFor<ShamanSheet>();

const HOURS_TO_LEAVE = 1;

export const UNNAMED = 'A spirit';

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
      ? { verb: 'Come home', story: 'Came back to the body', effects: [setDiscorporate(false), setSpiritRole('met')] }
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
  inputs: () => ({ from: MP_SOURCE, mp: { ...SEARCH_MP, lasts: 'target' as const } }),
  order: ['spirit', 'rarity', 'size', 'modifier', 'dice', 'skill', 'mp', 'affinity', 'from', 'hours', 'roll'],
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
    const name = spirit ? SPIRITS[spirit].label : UNNAMED;
    const [dice, rolled] = [soughtDice(form as Parameters<typeof soughtDice>[0]), result('found-mp')?.value];
    const sought = { name, dice: dice && formatSum(dice), mp: rolled, left: rolled, critical: grade === 'critical' };
    const met: MetSpirit | undefined = succeeds(grade)
      ? sought
      : grade === 'fumble'
        ? { name: 'The wrong spirit' }
        : undefined;
    return {
      verb: 'Search',
      story: spirit ? `Searched (${name})` : 'Searched',
      effects: [
        ...costs,
        adjustCounters({ 'trip-searches': 1, 'trip-hours': hours, 'trip-mp': mp }),
        setSpiritRole('met', met),
        grade === 'special' && { do: 'add', list: 'unrolled', id, values: {} },
      ],
      also: [FINDS[grade]],
      cheaper,
      keepsTarget: true,
      next: met && met.mp === undefined ? { action: 'meet' } : undefined,
    };
  },
});

export const meet = action({
  title: ({ sheet }) => (sheet.met ? `${sheet.met.name}: its MP` : 'Meet a spirit'),
  rule: 'shaman/finding-spirits',
  inputs: () => ({
    name: { ...SPIRIT_FIELDS.name, default: UNNAMED },
    dice: optional(diceSum({ label: 'Its MP dice', lasts: 'target', hint: 'As 3d6+6' })),
    faces: faces({ label: 'Roll its MP', standIn: 'mp' }),
    mp: whole({ label: 'Its MP', lasts: 'attempt', hint: 'In place of a roll', min: 1, max: MOST_POINTS }),
  }),
  fills: ({ sheet: { met } }) => ({ name: met?.name, dice: met?.dice }),
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form }) {
    const dice = form.peek('dice');
    form.onlyIf(Boolean(dice), 'faces');
    if (!dice) form.note('dice', 'The rules give none for it: ask the GM for its dice, or its MP');
    const total = dice ? readTotal(form, summedDice(dice), 'faces', 'mp')?.total : form.need('mp')?.mp;
    const name = form.need('name')?.name;
    if (total === undefined || !name) return undefined;
    if (total < 1) return { impossible: 'A spirit has at least 1 MP. Use other dice.' };
    const met = { name, dice: dice && formatSum(dice), mp: total, left: total, critical: sheet.met?.critical };
    return { verb: 'Meet it', story: 'Met', effects: [setSpiritRole('met', met)], also: [`${name} with ${total} MP`] };
  },
});

export const leaveSpirit = action({
  title: 'Leave it be',
  plan: ({ sheet: { met, name } }) =>
    met
      ? { verb: 'Leave it be', story: 'Left behind', effects: [setSpiritRole('met')], also: [met.name] }
      : { impossible: `${name} faces no spirit.` },
});

export const node = action({
  title: 'Roll a node',
  tool: ['node', nodeCalculator],
  inputs: () => ({ name: NODE_NAME }),
  order: ['rolls', 'names'],
  fills: ({ sheet }) => ({ name: sheet.unrolled[0]?.name }),
  plan({ sheet: { unrolled, met }, form, result, id }) {
    const runes = result('runes')?.text;
    if (!runes) return undefined;
    return {
      verb: 'Keep the node',
      story: 'Came to know a node',
      effects: [
        { do: 'add', list: 'nodes', id, values: { runes, name: form.peek('name') } },
        unrolled[0] && { do: 'remove', list: 'unrolled', id: unrolled[0].id },
        met?.critical && { do: 'set', values: { 'met-critical': null } },
      ],
      also: [runes],
    };
  },
});
