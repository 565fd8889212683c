// Actions for spirit cults, from the first ritual to worship and Rune magic.
import { flag, type Form, whole } from '../../calculator';
import { fractionOf, toAmount } from '../../journal/amounts';
import type { Effect, Settings } from '../../journal/effects';
import { valueIn } from '../../journal/rules';
import { type Actor, actionsFor } from '../../play/action';
import { itemInput, nameInput, withId, withName } from '../../play/inputs';
import { formatCount } from '../../text/format';
import { DAYS_A_SEASON } from '../abilities';
import skillCalculator from '../calculators/skill-roll';
import worshipCalculator from '../calculators/worship';
import { type Grade, succeeds } from '../skill-roll';
import { endLoan } from './casting';
import { CULT_NAME, MOST_SPELL_POINTS } from './magic-lists';
import { type Cult, MOST_POINTS, type ShamanSheet } from './sheet';
import { spendPow } from './spending';

const action = actionsFor<ShamanSheet>();

const POW_FOR_A_LINK = 1;
const MP_KEPT = 1;

const editCult = ({ id }: Pick<Cult, 'id'>, values: Settings): Effect => ({ do: 'edit', list: 'cults', id, values });
const cultInput = (actor: Actor) => itemInput(actor, 'cults', { label: 'Cult', lasts: 'target' });
const onlyCult = ({ sheet: { cults } }: Actor<ShamanSheet>) => ({ cult: cults.length === 1 && cults[0]?.id });

export const summonCult = action({
  title: 'Summon a cult’s spirit',
  tool: ['skill-roll', skillCalculator],
  rule: 'shaman/summoning-rituals',
  inputs: () => ({
    name: CULT_NAME,
    home: flag({ label: 'At its home', lasts: 'target', hint: 'A failure then costs no POW' }),
    ceremony: whole({
      label: 'Hours of Ceremony',
      lasts: 'attempt',
      hint: '+10% each',
      min: 0,
      max: 100,
      default: '0',
    }),
  }),
  traits: { skill: 'summon' },
  spends: ['pow'],
  plan({ sheet, form, result, id }) {
    const ritual = form.need('name', 'home', 'ceremony');
    if (!ritual) return undefined;
    const { name, home, ceremony } = ritual;
    const grade = result('result')?.text?.toLowerCase() as Grade | undefined;
    const works = grade !== undefined && succeeds(grade);
    if (!grade) (form as Form).ask('roll');
    const cult = withName(sheet.cults, name) ?? { id, name };
    return {
      verb: 'Hold the ritual',
      story: `Called ${cult.name} (${grade})`,
      needs: { pow: POW_FOR_A_LINK },
      effects: [
        { do: 'wait', hours: ceremony },
        (works || !grade || !home) && spendPow('self', POW_FOR_A_LINK),
        works && { do: 'add', list: 'cults', id: cult.id, values: { name: cult.name } },
        works && editCult(cult, { summon: 'cast' }),
      ],
      also: [
        grade && (works ? `it comes, and you know Summon ${cult.name}` : 'it does not come'),
        grade === 'fumble' && 'the GM decides what does',
      ],
      unfinished: !grade,
      keepsTarget: !works,
    };
  },
});

export const joinCult = action({
  title: 'Join a spirit cult',
  rule: 'shaman/joining-a-spirit-cult',
  inputs: () => ({ name: CULT_NAME }),
  spends: ['pow'],
  plan({ sheet, form, id }) {
    const name = form.need('name')?.name;
    if (!name) return undefined;
    const known = withName(sheet.cults, name);
    if (known) return { impossible: `${sheet.name} has a link to ${known.name} already.` };
    return {
      verb: 'Join',
      story: `Joined the cult of ${name}`,
      effects: [spendPow('self', POW_FOR_A_LINK), { do: 'add', list: 'cults', id, values: { name } }],
    };
  },
});

/** What a service does to the cult's Summon spell: the leader casts it, and a success restores one that was spent. */
function summonAfter(
  { summon, delayed = 0 }: Cult,
  { leads, works, day }: { leads: boolean; works: boolean; day: number },
) {
  if (leads || summon === 'cast') return 'spent';
  return summon === 'spent' && works && day >= delayed ? 'ready' : summon;
}

const canSummon = (cult?: Cult) => cult?.summon === 'ready' || cult?.summon === 'cast';

export const worship = action({
  title: 'Spirit cult worship',
  tool: ['worship', worshipCalculator],
  inputs: (actor) => ({
    cult: cultInput(actor),
    leads: flag({ label: 'I lead it', lasts: 'attempt', hint: 'With my own Summon spell' }),
  }),
  hidesLeads: true,
  fills(actor, form) {
    const { cult } = onlyCult(actor);
    return { cult, leads: canSummon(withId(actor.sheet.cults, form.peek('cult') ?? (cult || undefined))) && '1' };
  },
  target: { input: 'cult' },
  plan({ system, state, sheet, form, result }) {
    form.onlyIf(sheet.cults.length > 0, 'cult', 'leads');
    if (sheet.cults.length === 0)
      return {
        impossible: `${sheet.name} has no spirit cult yet.`,
        remedy: { label: 'Join one', action: 'join-cult' },
      };
    const [cult, leads = false] = [withId(sheet.cults, form.need('cult')?.cult), form.peek('leads')];
    if (!cult) return undefined;
    if (leads && !canSummon(cult)) {
      const remedy = { label: 'Take part instead', values: { leads: '0' } };
      const state =
        cult.summon === 'none' ? 'not known' : 'spent. When the GM says that it is back, change the cult by hand';
      return { impossible: `Summon ${cult.name} is ${state}.`, remedy };
    }
    if (cult.summon === 'spent') form.note('leads', 'Your Summon spell is spent, so another leads');
    form.onlyIf(cult.summon !== 'none', 'leads');
    form.unfoldIf(true, 'leads');

    const grade = result('result')?.text?.toLowerCase() as Grade | undefined;
    if (!grade) (form as Form).ask('roll');
    const isVoid = cult.broken && cult.summon === 'none';
    const works = grade !== undefined && succeeds(grade) && !isVoid;
    const restored =
      works && cult.summon !== 'none'
        ? sheet['rune-spells'].filter((spell) => spell.cult === cult.id && spell.spent)
        : [];
    const summon = summonAfter(cult, { leads, works, day: sheet.day });
    const given = fractionOf(valueIn(system, state.values, 'mp')).sub(MP_KEPT);
    return {
      verb: 'Worship',
      story: `Worshipped ${cult.name} (${grade})`,
      effects: [
        given.gt(0) && { do: 'adjust', values: { mp: toAmount(given.neg()) } },
        // Only what the service changes is written, so that it does not overwrite another copy's changes.
        editCult(cult, {
          ...(summon !== cult.summon && { summon }),
          ...(cult.broken && { broken: false }),
          ...((works || isVoid) && { worshipped: works }),
        }),
        ...restored.map(({ id }): Effect => ({ do: 'edit', list: 'rune-spells', id, values: { spent: false } })),
      ],
      also: [
        Boolean(result('pow')?.value) && `it comes with POW ${result('pow')?.text}`,
        isVoid && 'your part counts for nothing',
        restored.length > 0 && `${formatCount(restored.length, 'Rune spell')} regained`,
        summon !== cult.summon && `Summon is ${summon === 'ready' ? 'regained' : 'spent'}`,
      ],
      warnings: [
        isVoid && {
          text: 'You broke a taboo, so leave yourself out of the worshippers.',
          rule: 'shaman/spirit-cult-taboos',
        },
      ],
      unfinished: !grade,
    };
  },
});

export const gainRuneSpell = action({
  title: 'Sacrifice for a Rune spell',
  rule: 'shaman/spirit-cult-magic',
  inputs: (actor) => ({
    cult: cultInput(actor),
    name: nameInput({ label: 'Rune spell', lasts: 'target' }),
    points: whole({ label: 'Points', lasts: 'target', min: 1, max: MOST_SPELL_POINTS, default: '1' }),
    pow: whole({
      label: 'POW given',
      lasts: 'attempt',
      hint: 'The parent game sets the price',
      min: 0,
      max: MOST_POINTS,
    }),
  }),
  fills: onlyCult,
  spends: ['pow'],
  plan({ sheet, form, id }) {
    const cult = withId(sheet.cults, form.need('cult')?.cult);
    if (cult && !cult.worshipped) {
      const remedy = { label: 'Worship', action: 'worship', values: { cult: cult.id } };
      return { impossible: `${sheet.name} must first take part in a successful service for ${cult.name}.`, remedy };
    }
    const spell = form.need('name', 'points', 'pow');
    if (!cult || !spell) return undefined;
    const { name, points, pow } = spell;
    return {
      verb: 'Sacrifice',
      story: `Gained ${name} ${points} from ${cult.name}`,
      effects: [
        pow > 0 && spendPow('self', pow),
        { do: 'add', list: 'rune-spells', id, values: { name, points, cult: cult.id, spirit: cult.name } },
      ],
      also: [cult.summon === 'none' ? 'one-use' : 'reusable'],
    };
  },
});

export const castRuneSpell = action({
  title: 'Cast a Rune spell',
  rule: 'shaman/spirit-cult-magic',
  inputs: (actor) => ({ item: itemInput(actor, 'rune-spells', { label: 'Rune spell', lasts: 'target' }) }),
  plan({ sheet, form }) {
    const spell = withId(sheet['rune-spells'], form.need('item')?.item);
    if (!spell) return undefined;
    if (spell.spent) return { impossible: `${spell.name} is spent.` };
    const effects = [
      { do: 'edit', list: 'rune-spells', id: spell.id, values: { spent: true } } as const,
      endLoan(sheet),
    ];
    return { verb: 'Cast', story: `Cast the Rune spell ${spell.name} ${spell.points}`, effects };
  },
});

export const breakTaboo = action({
  title: 'A cult’s taboo is broken',
  rule: 'shaman/spirit-cult-taboos',
  opensForm: () => true,
  inputs: (actor) => ({ cult: cultInput(actor) }),
  fills: onlyCult,
  plan({ sheet, form }) {
    const cult = withId(sheet.cults, form.need('cult')?.cult);
    if (!cult) return undefined;
    const isLeader = cult.summon !== 'none';
    const days = DAYS_A_SEASON + Math.max(0, (cult.delayed ?? 0) - sheet.day);
    return {
      verb: 'Note it',
      story: `Broke a taboo of ${cult.name}`,
      effects: [editCult(cult, { broken: true, ...(isLeader && { delayed: { days } }) })],
      also: [
        isLeader ? `once spent, Summon cannot come back for ${days} days` : 'the next service will count for nothing',
      ],
    };
  },
});
