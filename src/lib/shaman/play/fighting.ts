// Actions for spirit combat, and for trapping and releasing spirits.
import { flag, type Form } from '../../calculator';
import { formatCount } from '../../text/format';
import { actionsFor } from '../../play/action';
import { itemInput, withId } from '../../play/inputs';
import { sameName } from '../../journal/state';
import { type CombatForm, readCombatants } from '../calculators/_combatants';
import combatCalculator from '../calculators/spirit-combat';
import { type Fight, playFight } from '../combat-rounds';
import type { Fighter } from '../spirit-combat';
import { setSpiritRole } from './met';
import { freeTraps, levelOf, type ShamanSheet } from './sheet';
import { adjustCounters, refuseWithout } from './spending';
import { SPIRIT_FIELDS } from './system';
import { setDiscorporate, UNNAMED } from './trip';

const action = actionsFor<ShamanSheet>();

const isPossessor = (sheet: ShamanSheet, form: Form) => sheet.possessed && form.peek('possessor') === true;

/** The spirit on the sheet that the fight is against, or undefined if there is none or it is already beaten. */
function foeOf(sheet: ShamanSheet, form: Form) {
  const foe = isPossessor(sheet, form) ? sheet.possessor : sheet.met;
  return foe?.left === 0 ? undefined : foe;
}

/** The MP changes from drains and top-ups. MP typed in place of the sheet's never raise the sheet above POW. */
function costOf({ mp, pow = mp, fetch = 0 }: Fighter, { now: { shaman: now } }: Fight, sheet: ShamanSheet) {
  const own = Math.min(now.mp - mp, Math.max(0, pow - sheet.mp));
  return adjustCounters({ mp: own, fetch: now.mp + now.fetch - mp - fetch - own });
}

const VERBS = { won: 'Win', lost: 'Lose', neither: 'Both fall', unsettled: 'Pause the fight' };
const STORIES = { won: 'Beat', lost: 'Lost to', neither: 'Fell together with', unsettled: 'Fought' };

export const fight = action({
  title: ({ sheet }, { possessor }) => {
    const foe = possessor === '1' ? sheet.possessor : sheet.met;
    return foe?.left ? `Fight: ${foe.name}` : 'Spirit combat';
  },
  tool: ['spirit-combat', combatCalculator],
  inputs: () => ({ possessor: flag({ label: 'It possesses you', lasts: 'target', hint: 'Beaten, it is expelled' }) }),
  traits: { pow: 'pow' },
  fills: ({ sheet }, form) => ({
    mp: Math.max(0, sheet.mp),
    fetch: Math.max(0, sheet.fetch),
    defense: levelOf(sheet, 'spirit-defense-ability'),
    mastery: levelOf(sheet, 'spirit-mastery'),
    enemy: foeOf(sheet, form as Form)?.left,
  }),
  target: { input: 'possessor', otherwise: ['enemy'] },
  heldTarget: ({ sheet }) => [sheet.met, sheet.possessor],
  plan({ sheet, form: typedForm, input }) {
    const form = typedForm as Form;
    form.onlyIf(sheet.possessed, 'possessor');
    const start = readCombatants(form as CombatForm);
    const played = start && playFight({ ...start, faces: input<number[]>('faces') ?? [] });
    if (!start || !played?.rounds.length || (played.next && !played.next.opensRound)) return undefined;

    const { rounds, now, result = 'unsettled' } = played;
    const [known, isPossessorFight] = [foeOf(sheet, form), isPossessor(sheet, form)];
    // If the enemy's MP were typed in place of the sheet's, its recorded MP change only when it is beaten.
    const isOverridden = known?.left !== undefined && known.left !== start.enemy.mp;
    const left = isOverridden && now.enemy.mp > 0 ? known.left : now.enemy.mp;
    const foe = { ...known, name: known?.name ?? UNNAMED, mp: known?.mp ?? start.enemy.mp, left };
    const isExpelled = isPossessorFight && result === 'won';
    const outcome =
      result === 'lost'
        ? [setDiscorporate(false), setSpiritRole('met'), setSpiritRole('possessor', foe)]
        : [setSpiritRole(isPossessorFight ? 'possessor' : 'met', isExpelled ? undefined : foe)];
    return {
      verb: VERBS[result],
      story: `${STORIES[result]} ${foe.name} in ${formatCount(rounds.length, 'round')}`,
      effects: [
        costOf(start.shaman, played, sheet),
        ...outcome,
        (result === 'lost' || isExpelled) && { do: 'set', values: { possessed: !isExpelled } },
      ],
      also: [
        result === 'unsettled' && `it ${isOverridden ? `stays at ${left} MP` : `has ${left} MP left`}`,
        result === 'lost' && (sheet.discorporate ? 'back in the body, possessed' : 'possessed'),
        result === 'neither' && 'the GM decides what follows',
        isExpelled && 'it is expelled',
      ],
    };
  },
});

export const trap = action({
  title: 'Trap a spirit',
  rule: 'shaman/spirit-trapping',
  inputs: () => SPIRIT_FIELDS,
  fills: ({ sheet: { met } }) => (met?.left === 0 ? { name: met.name, mp: met.mp } : {}),
  heldTarget: ({ sheet }) => sheet.met,
  plan({ sheet, form, id }) {
    const level = levelOf(sheet, 'spirit-trapping');
    if (level === 0) return refuseWithout(sheet, 'spirit-trapping');
    if (freeTraps(sheet) <= 0) {
      const impossible = `Spirit Trapping ${level} holds ${formatCount(level, 'spirit')}, and the fetch is full.`;
      return { impossible, remedy: { label: 'Release one', action: 'release' } };
    }
    const spirit = form.need('name', 'mp');
    if (!spirit) return undefined;
    if (spirit.mp > sheet.fetch) {
      return { impossible: `The fetch has ${sheet.fetch} MP now, too few to hold a spirit with ${spirit.mp}.` };
    }
    const { met } = sheet;
    return {
      verb: 'Trap',
      story: 'Trapped in the fetch',
      effects: [
        { do: 'add', list: 'spirits', id, values: spirit },
        met && (met.left === 0 || sameName(met.name, spirit.name)) && setSpiritRole('met'),
      ],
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
