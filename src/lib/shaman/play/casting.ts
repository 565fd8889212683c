// Actions for learning and casting spirit spells.
import { flag, type Form, optional, whole } from '../../calculator';
import { declareInput, type Input } from '../../calculator/input';
import type { Effect } from '../../journal/effects';
import { nameKey, sameName } from '../../journal/state';
import { actionsFor } from '../../play/action';
import { nameInput, withName } from '../../play/inputs';
import type { Move } from '../../play/system';
import { formatCount, formatList } from '../../text/format';
import skillCalculator from '../calculators/skill-roll';
import { D100, type Grade, succeeds } from '../skill-roll';
import { castingCost, SPELLS } from '../spells';
import { MOST_SPELL_POINTS, sourceSpell, SPELL_FIELDS } from './magic-lists';
import { levelOf, type ShamanSheet, SOURCES, type Spell } from './sheet';
import { MP_SOURCE, otherSourceRemedy, spendMp } from './spending';
import { BOOST_ROUNDS } from '../abilities';

const action = actionsFor<ShamanSheet>();

const SOURCE_NAMES = Object.values(SPELLS).map(({ name }) => name);
const LEARN = { label: 'Learn a spell', action: 'learn' };

export const learn = action({
  title: 'Learn a spell',
  rule: 'shaman/mind-expansion',
  inputs: ({ sheet }) => ({
    ...SPELL_FIELDS,
    name: nameInput(
      { label: 'Spell', lasts: 'target', hint: 'Or any spirit spell of the parent game' },
      SOURCE_NAMES.filter((name) => !withName(sheet.spells, name)),
    ),
  }),
  plan({ sheet, form, id }) {
    const source = sourceSpell(form.peek('name'));
    form.follow('points', source?.points);
    form.onlyIf(!source, 'variable', 'attack');
    const spell = form.need('name', 'points', 'variable', 'attack');
    if (!spell) return undefined;
    if (withName(sheet.spells, spell.name)) form.refuse('name', `${sheet.name} knows that spell already.`);
    if (source?.points && source.points !== spell.points) {
      const offer = { label: `Use ${source.points}`, values: { points: '' } };
      form.refuse('points', `${source.name} has ${source.points} points.`, offer);
    }
    const name = source?.name ?? spell.name;
    return {
      verb: 'Learn',
      story: 'Learnt',
      effects: [{ do: 'add', list: 'spells', id, values: { ...spell, name } }],
      also: [`${name} ${spell.points}`],
    };
  },
});

/** Splits at commas, except for those within a known spell's name. */
function splitNames(text: string, known: readonly Spell[]): string[] {
  const parts = text.split(',');
  const names: string[] = [];
  while (parts.length > 0) {
    const last = parts.findLastIndex((_, end) => withName(known, parts.slice(0, end + 1).join(',')));
    const name = parts.splice(0, Math.max(0, last) + 1).join(',');
    names.push(withName(known, name)?.name ?? name.trim());
  }
  return names.filter(Boolean);
}

const MOST_NAMES = 200;

function spellsInput(sheet: ShamanSheet): Input<string[]> {
  const options = sheet.spells.map(({ name }) => ({ value: name, label: name }));
  const joins = levelOf(sheet, 'spell-barrage') > 0;
  const input = declareInput(
    { label: joins ? 'Spells' : 'Spell', lasts: 'target' },
    { kind: 'text', keyboard: 'text', wide: true, options, joins },
    'the names of spells, split by commas',
    (text) => {
      const names = text.split(',').length > MOST_NAMES ? [] : splitNames(text, sheet.spells);
      return names.length > 0 ? names : undefined;
    },
  );
  // Two copies that name a barrage's spells in different orders have recorded the same casting.
  return { ...input, standardForm: (names?: string[]) => names?.map(nameKey).toSorted().join(',') ?? '' };
}

/** The roll that a successful attack leads to. By ruling, the caster's MP count as they were before the spell. */
function attackRoll(sheet: ShamanSheet, spells: readonly Spell[]): Move | undefined {
  const mp = String(Math.max(0, sheet.mp));
  const named = ({ name }: { name: string }) => spells.filter((spell) => sameName(spell.name, name));
  const banishing = named(SPELLS.banish).reduce((all, { points = 0 }) => all + points, 0);
  if (banishing > 0) return { action: 'banish-spirit', values: { points: String(banishing), mp } };
  if (!spells.some(({ attack }) => attack)) return undefined;
  return { action: 'resistance-roll', values: { active: mp, ...(named(SPELLS.draw)[0] && { draw: '1' }) } };
}

const describeEasing = ({ name, points = 0 }: Spell) =>
  sameName(name, SPELLS.ease.name) &&
  `pain is eased for ${formatCount(points, 'hour')}, and a pain spirit’s by ${points}%`;

/** The spells named in the form, each with the points that it is cast with. Refuses any that the shaman cannot cast. */
function chosenSpells(sheet: ShamanSheet, form: Form): Spell[] | undefined {
  const names = (form.peek('spells') ?? []) as string[];
  const [unknown, otherUnknown] = names.filter((name) => !withName(sheet.spells, name));
  // Power Within lends one spell, for the next casting only.
  const lent = unknown !== undefined && sheet.lent && !otherUnknown ? sheet.lent : 0;
  if (unknown !== undefined && !lent)
    form.refuse('spells', `${sheet.name} knows no “${(otherUnknown ?? unknown).slice(0, 60)}”.`);
  const spells = names.map((name): Spell => {
    const source = sourceSpell(name);
    const borrowed = {
      id: '',
      name: source?.name ?? name,
      points: lent,
      variable: !source?.points,
      attack: source?.attack ?? false,
    };
    return withName(sheet.spells, name) ?? { ...borrowed, ...(source?.points && { points: source.points }) };
  });
  if (lent && spells.some(({ id, points = 0 }) => !id && points > lent))
    form.refuse('spells', `Power Within has lent ${formatCount(lent, 'point')}, too few for ${unknown}.`);

  const varied = spells.find(({ id }) => !id && lent) ?? spells.find(({ variable }) => variable);
  const isVariable = varied?.variable === true;
  if (!isVariable && spells[0] && form.peek('points') !== undefined) {
    const offer = { label: 'Cast at full points', values: { points: '' } };
    const full = spells.reduce((all, { points = 0 }) => all + points, 0);
    if (form.peek('points') !== full)
      form.refuse('points', 'Only a variable spell can be cast with other points.', offer);
  }
  form.onlyIf(isVariable, 'points');
  if (isVariable) form.follow('points', varied.points);
  const points = form.peek('points') as number | undefined;
  // The spell that is lent may be a larger form of a known one.
  const most = Math.max(varied?.points ?? 0, lent ? 0 : (sheet.lent ?? 0));
  if (isVariable && points && points > most)
    form.refuse('points', `Use 1 to ${most}, the points ${varied.id && most === varied.points ? 'known' : 'lent'}.`);
  else if (isVariable && spells.length > 1) form.note('points', `Of ${varied.name}`);
  if (!form.need('spells', 'points')) return undefined;
  return spells.map((spell) => (spell === varied && isVariable ? { ...spell, points } : spell));
}

/** The spell that Power Within lends must be the next one cast, so any casting ends the loan. */
export const endLoan = ({ lent }: ShamanSheet): Effect | false =>
  Boolean(lent) && { do: 'set', values: { lent: null } };

/** Whether the Ceremony before a casting uses up the rounds for which Power Within raises the chance. */
const outlastsBoost = (form: Form) => Number(form.peek('ceremony') ?? 0) >= BOOST_ROUNDS;

export const cast = action({
  title: (_, { spells }) => (spells && spells.length <= 30 ? `Cast ${spells}` : 'Cast a spell'),
  tool: ['skill-roll', skillCalculator],
  inputs: ({ sheet }) => ({
    spells: spellsInput(sheet),
    points: optional(
      whole({ label: 'Points', lasts: 'target', follows: 'the points known', min: 1, max: MOST_SPELL_POINTS }),
    ),
    from: MP_SOURCE,
    'by-fetch': flag({ label: 'The fetch casts it', lasts: 'target', hint: 'It never fails, at DEX SR 1' }),
  }),
  order: ['spells', 'points', 'by-fetch', 'skill', 'ceremony', 'bonus', 'from', 'roll'],
  traits: { skill: 'casting' },
  fills: ({ sheet }, form) => ({ bonus: (!outlastsBoost(form as Form) && sheet.boost) || undefined }),
  target: { input: 'spells' },
  plan({ sheet, form: typedForm, result }) {
    const form = typedForm as Form;
    if (sheet.spells.length === 0 && !sheet.lent)
      return { impossible: `${sheet.name} knows no spell yet.`, remedy: LEARN };
    const most = 1 + levelOf(sheet, 'spell-barrage');
    form.unfoldIf(most > 1, 'spells');
    if (!sheet.discorporate && typedForm.peek('by-fetch'))
      return { impossible: 'The fetch casts for a shaman only while the shaman is discorporate.' };
    form.onlyIf(sheet.discorporate, 'by-fetch');
    const byFetch = typedForm.peek('by-fetch');
    form.onlyIf(!byFetch, ...Object.keys(skillCalculator.inputs));

    const [spells, from] = [chosenSpells(sheet, form), typedForm.need('from')?.from];
    if (!spells || !from) return undefined;
    if (spells.length > most) {
      const ability = most > 1 ? `With Spell Barrage ${most - 1}` : 'Without Spell Barrage';
      return { impossible: `${ability}, ${sheet.name} casts ${formatCount(most, 'spell')} at a time.` };
    }
    const points = spells.reduce((all, spell) => all + (spell.points ?? 0), 0);
    const cost = { needs: { [SOURCES[from].counter]: points }, cheaper: otherSourceRemedy(sheet, from, points) };
    const grade = byFetch ? 'success' : (result('result')?.text?.toLowerCase() as Grade | undefined);
    if (!grade) {
      form.ask('roll');
      const rolls = result('chance') && { input: 'roll', sides: D100.sides };
      return {
        ...cost,
        verb: rolls ? 'Roll and cast' : 'Cast',
        story: '',
        effects: [spendMp(from, points)],
        unfinished: true,
        rolls,
      };
    }

    const works = succeeds(grade);
    const names = formatList(
      spells.map((spell) => `${spell.name} ${spell.points}`),
      'and',
    );
    const rank = byFetch ? `SR ${1 + points}` : `DEX SR + ${points}`;
    return {
      ...cost,
      verb: 'Cast',
      story: byFetch ? `The fetch cast ${names}` : `Cast ${names} (${grade})`,
      effects: [
        spendMp(from, castingCost(points, grade)),
        endLoan(sheet),
        Boolean(sheet.boost) && outlastsBoost(form) && { do: 'set', values: { boost: null } },
      ],
      also: works ? [spells.length > 1 && `all at ${rank}`, ...spells.map(describeEasing)] : ['in vain'],
      next: works ? attackRoll(byFetch ? { ...sheet, mp: sheet.fetch } : sheet, spells) : undefined,
    };
  },
});
