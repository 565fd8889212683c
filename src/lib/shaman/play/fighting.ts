// Actions for spirit combat, and for trapping and releasing spirits.
import { flag, type Form, optional } from '../../calculator';
import { formatCount } from '../../text/format';
import { actionsFor, type Plan } from '../../play/action';
import { itemInput, nameInput, withId } from '../../play/inputs';
import { sameName } from '../../journal/state';
import { type CombatForm, readCombatants } from '../calculators/_combatants';
import combatCalculator from '../calculators/spirit-combat';
import { playFight } from '../combat-rounds';
import type { Combatants, Fighter } from '../spirit-combat';
import {
  addFoe,
  beginPossession,
  changeFoe,
  chosenFoe,
  expel,
  foeInput,
  offerFoes,
  rivalFields,
  UNNAMED,
} from './foes';
import { type Foe, freeTraps, levelOf, type ShamanSheet } from './sheet';
import { adjustCounters, refuseWithout } from './spending';
import { SPIRIT_FIELDS } from './system';
import { setDiscorporate } from './trip';

import type { Values } from '../../calculator/input';

const action = actionsFor<ShamanSheet>();

/** The foe on the sheet that the fight is against. Undefined if it is a new one, or is already beaten. */
function foeOf(sheet: ShamanSheet, form: Form, given: Values): Foe | undefined {
  const named = withId(sheet.foes, form.peek('foe') as string | undefined);
  const isNew = given.name && !sameName(given.name, sheet.met?.name);
  const latest = form.peek('possessor')
    ? sheet.possessor
    : isNew
      ? undefined
      : given.enemy
        ? sheet.met
        : sheet.foes.at(-1);
  const foe = (given.foe && named) || latest;
  return foe?.left === 0 && !foe.fetch ? undefined : foe;
}

/** What drains and top-ups change. A sheet loses no more MP than it has, and is never raised above POW. */
function changesOf({ mp, pow = mp, fetch = 0 }: Fighter, now: Required<Fighter>, held: { mp: number; fetch: number }) {
  const own = Math.min(now.mp - mp, Math.max(0, pow - held.mp));
  const drawn = now.mp + now.fetch - mp - fetch - own;
  return { mp: Math.max(own, -Math.max(0, held.mp)), fetch: Math.max(drawn, -Math.max(0, held.fetch)) };
}

const VERBS = { won: 'Win', lost: 'Lose', neither: 'Both fall', unsettled: 'Pause the fight' };
const STORIES = { won: 'Beat', lost: 'Lost to', neither: 'Fell together with', unsettled: 'Fought' };
const OPPOSITES = { won: 'lost', lost: 'won', neither: 'neither', unsettled: 'unsettled' } as const;

interface Duel {
  id: string;
  result: keyof typeof VERBS;
  /** The shaman has driven the rival out of their body, which does not possess the rival in turn. */
  isExpelled: boolean;
  rounds: string;
  start: Fighter;
  now: Combatants;
}

/** The same fight, as the rival's own sheet records it. */
function rivalsSide(
  sheet: ShamanSheet,
  character: string,
  { id, result, isExpelled, rounds, start, now }: Duel,
): Plan['other'] {
  const { mp, fetch = 0 } = now.enemy;
  const victor = {
    ...rivalFields(sheet),
    name: sheet.name,
    mp: sheet.mp,
    left: now.shaman.mp,
    fetch: now.shaman.fetch,
    possessing: true,
  };
  return {
    character,
    text: `${STORIES[OPPOSITES[result]]} ${sheet.name} in ${rounds}`,
    effects: [
      adjustCounters({ mp: mp - start.mp, fetch: fetch - (start.fetch ?? 0) }),
      ...(result === 'won' && !isExpelled
        ? [setDiscorporate(false), addFoe(id, victor), { do: 'set', values: { possessed: null } } as const]
        : []),
    ],
  };
}

export const fight = action({
  title({ sheet }, given) {
    const foe = given.possessor === '1' ? sheet.possessor : (withId(sheet.foes, given.foe) ?? sheet.foes.at(-1));
    return foe?.left && !given.name ? `Fight: ${foe.name}` : 'Spirit combat';
  },
  tool: ['spirit-combat', combatCalculator],
  inputs: (actor) => ({
    ...foeInput(actor),
    name: optional(nameInput({ label: 'Its name', lasts: 'target' })),
    possessor: flag({ label: 'It possesses you', lasts: 'target', hint: 'Beaten, it is expelled' }),
    intercept: flag({ label: 'The fetch steps in', lasts: 'target', hint: 'It fights alone, on its own MP' }),
  }),
  traits: { pow: 'pow' },
  fills({ sheet }, form, given) {
    const foe = foeOf(sheet, form as Form, given);
    const fetch = Math.max(0, sheet.fetch);
    const own = form.peek('intercept')
      ? { mp: fetch, pow: fetch, fetch: 0, defense: 0, mastery: 0 }
      : {
          mp: Math.max(0, sheet.mp),
          fetch,
          defense: levelOf(sheet, 'spirit-defense-ability'),
          mastery: levelOf(sheet, 'spirit-mastery'),
        };
    const rival = {
      'enemy-fetch': foe?.fetch,
      'enemy-pow': foe?.pow,
      'enemy-defense': foe?.defense,
      'enemy-mastery': foe?.mastery,
    };
    const byDefault = foeOf(sheet, form as Form, { ...given, foe: undefined });
    return { ...own, foe: byDefault?.id, enemy: foe?.left, ...rival };
  },
  target: { input: 'foe', otherwise: ['enemy'] },
  heldTarget: ({ sheet }) => sheet.foes,
  plan({ form: typedForm, given, input, id, ...actor }) {
    const [form, { sheet }] = [typedForm as Form, actor];
    const [known, intercepts] = [foeOf(sheet, form, given), typedForm.peek('intercept')];
    offerFoes(sheet, form);
    form.onlyIf(!known, 'name');
    form.onlyIf(sheet.possessed && (!sheet.possessor || Boolean(given.possessor)), 'possessor');
    if (intercepts && (sheet.discorporate || known?.possessing)) {
      const impossible = known?.possessing
        ? 'That spirit is in the body already, so the fetch cannot intercept it.'
        : `The fetch cannot intercept while ${sheet.name} is discorporate.`;
      return { impossible, remedy: { label: 'Fight it yourself', values: { intercept: '' } } };
    }
    form.onlyIf(!sheet.discorporate && !known?.possessing, 'intercept');
    const start = readCombatants(form as CombatForm);
    const played = start && playFight({ ...start, faces: input<number[]>('faces') ?? [] });
    if (!start || !played?.rounds.length || (played.next && !played.next.opensRound)) return undefined;

    const { now, result = 'unsettled' } = played;
    const rounds = formatCount(played.rounds.length, 'round');
    // If the enemy's MP were typed in place of the sheet's, its recorded MP change only when it is beaten.
    const isOverridden = known?.left !== undefined && known.left !== start.enemy.mp;
    const left = isOverridden && now.enemy.mp > 0 ? known.left : now.enemy.mp;
    const isPossessor = known ? known.possessing : typedForm.peek('possessor') === true;
    const [isPossessed, isExpelled] = [result === 'lost' && !intercepts, isPossessor && result === 'won'];
    const { fetch, pow, defense, mastery } = now.enemy;
    const isRival = Boolean(start.enemy.fetch || defense || mastery);
    const values = {
      mp: known?.mp ?? start.enemy.mp,
      left,
      possessing: isPossessor || isPossessed,
      ...(isRival && { fetch, pow, defense, mastery }),
    };
    const name = known?.name ?? typedForm.peek('name') ?? UNNAMED;
    const outcome = isExpelled
      ? known
        ? expel(sheet, known)
        : [{ do: 'set', values: { possessed: null } } as const]
      : known
        ? changeFoe(known, values, id)
        : [addFoe(id, { name, ...values })];
    const changes = changesOf(start.shaman, now.shaman, intercepts ? { mp: sheet.fetch, fetch: 0 } : sheet);
    const who = name === UNNAMED ? 'a spirit' : name;
    return {
      verb: VERBS[result],
      story: `${intercepts ? `The fetch ${STORIES[result].toLowerCase()}` : STORIES[result]} ${who} in ${rounds}`,
      effects: [
        adjustCounters(intercepts ? { fetch: changes.mp } : changes),
        ...(isPossessed ? [setDiscorporate(false), ...beginPossession(actor)] : []),
        ...outcome,
      ],
      also: [
        result === 'unsettled' && `it ${isOverridden ? `stays at ${left} MP` : `has ${left} MP left`}`,
        isPossessed && (sheet.discorporate ? 'back in the body, possessed' : 'possessed'),
        (result === 'neither' || (intercepts && result === 'lost')) && 'the GM decides what follows',
        isExpelled && 'it is expelled',
      ],
      other:
        known?.character && !isOverridden
          ? rivalsSide(sheet, known.character, { id, result, isExpelled, rounds, start: start.enemy, now })
          : undefined,
    };
  },
});

export const trap = action({
  title: 'Trap a spirit',
  rule: 'shaman/spirit-trapping',
  inputs: (actor) => ({ ...foeInput(actor), ...SPIRIT_FIELDS }),
  fills({ sheet }, form, given) {
    const foe = chosenFoe(sheet, form as Form);
    return { foe: sheet.met?.id, ...(foe && (foe.left === 0 || given.foe) && { name: foe.name, mp: foe.mp }) };
  },
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, id }) {
    const level = levelOf(sheet, 'spirit-trapping');
    if (level === 0) return refuseWithout(sheet, 'spirit-trapping');
    if (freeTraps(sheet) <= 0) {
      const impossible = `Spirit Trapping ${level} holds ${formatCount(level, 'spirit')}, and the fetch is full.`;
      return { impossible, remedy: { label: 'Release one', action: 'release' } };
    }
    offerFoes(sheet, form as Form);
    const spirit = form.need('name', 'mp');
    if (!spirit) return undefined;
    if (spirit.mp > sheet.fetch) {
      return { impossible: `The fetch has ${sheet.fetch} MP now, too few to hold a spirit with ${spirit.mp}.` };
    }
    const foe = chosenFoe(sheet, form as Form);
    const isFoe = foe && (foe.left === 0 || sameName(foe.name, spirit.name));
    if (isFoe && foe.possessing)
      return { impossible: `${foe.name} possesses ${sheet.name}, and stays until it is beaten.` };
    return {
      verb: 'Trap',
      story: 'Trapped in the fetch',
      effects: [{ do: 'add', list: 'spirits', id, values: spirit }, ...(isFoe ? expel(sheet, foe) : [])],
      also: [`${spirit.name} with ${spirit.mp} MP`],
    };
  },
});

export const release = action({
  title: 'Release a spirit',
  rule: 'shaman/spirit-trapping',
  inputs: (actor) => ({ item: itemInput(actor, 'spirits', { label: 'Spirit', lasts: 'target' }) }),
  plan({ sheet, form }) {
    const spirit = withId(sheet.spirits, form.need('item')?.item);
    return (
      spirit && {
        verb: 'Release',
        story: 'Released',
        effects: [{ do: 'remove', list: 'spirits', id: spirit.id }],
        also: [spirit.name],
      }
    );
  },
});
