// Actions for Spell Extension: keeping a spell up, and dropping it.
import { choice, optional, whole } from '../../calculator';
import { actionsFor } from '../../play/action';
import { itemInput, withId } from '../../play/inputs';
import { formatCount } from '../../text/format';
import { MOST_SPELL_POINTS, UPKEEP_SOURCES } from './magic-lists';
import { levelOf, MOST_POINTS, type ShamanSheet, SOURCES } from './sheet';
import { refuseWithout } from './spending';

const action = actionsFor<ShamanSheet>();
const rule = 'shaman/spell-extension';

const REGAINERS = { fetch: 'the fetch regains', self: 'you regain', spirit: 'the spirit regains' };

export const extend = action({
  title: 'Keep a spell up',
  rule,
  opensForm: () => true,
  inputs: (actor) => ({
    item: itemInput(actor, 'spells', { label: 'Spell', lasts: 'target' }),
    points: optional(
      whole({
        label: 'Cast with',
        lasts: 'target',
        hint: 'Points',
        follows: 'the points known',
        min: 1,
        max: MOST_SPELL_POINTS,
      }),
    ),
    from: choice({ label: 'Fed by', lasts: 'target', options: UPKEEP_SOURCES, default: 'fetch' }),
    spirit: optional(itemInput(actor, 'spirits', { label: 'Spirit', lasts: 'target', none: 'Not in the fetch' })),
    pow: whole({ label: 'Its POW', lasts: 'target', follows: 'its MP', min: 0, max: MOST_POINTS }),
  }),
  target: { input: 'item' },
  plan({ sheet, form, id }) {
    const level = levelOf(sheet, 'spell-extension');
    if (level === 0) return refuseWithout(sheet, 'spell-extension');
    if (sheet.extended.length >= level) {
      const impossible = `Spell Extension ${level} keeps ${formatCount(level, 'spell')} up, and no more.`;
      return { impossible, remedy: { label: 'Drop one', action: 'drop' } };
    }
    const [spell, from] = [withId(sheet.spells, form.need('item')?.item), form.need('from')?.from];
    form.onlyIf(spell?.variable === true || form.peek('points') !== undefined, 'points');
    form.follow('points', spell?.points);
    form.onlyIf(from === 'spirit', 'spirit', 'pow');
    const spirit = withId(sheet.spirits, form.peek('spirit'));
    form.follow('pow', spirit?.mp);
    const points = form.peek('points');
    if (!spell || !from || !points) return undefined;
    if (!spell.variable && points !== spell.points) {
      const offer = { label: `Use ${spell.points}`, values: { points: '' } };
      form.refuse('points', 'Only a variable spell can be cast with other points.', offer);
    } else if (points > (spell.points ?? 0)) form.refuse('points', `Use 1 to ${spell.points}, the points known.`);

    const pow = from === 'spirit' ? form.need('pow')?.pow : (sheet[SOURCES[from].trait] ?? 0);
    if (pow === undefined) return undefined;
    if (pow < points)
      return { impossible: `${spell.name} ${points} needs a source with POW ${points}, and this has ${pow}.` };
    return {
      verb: 'Keep it up',
      story: `Kept up ${spell.name} ${points}`,
      effects: [{ do: 'add', list: 'extended', id, values: { name: spell.name, points, from, spirit: spirit?.id } }],
      also: [`${REGAINERS[from]} ${points} MP fewer a day`],
    };
  },
});

export const drop = action({
  title: 'Drop a spell',
  rule,
  inputs: (actor) => ({ item: itemInput(actor, 'extended', { label: 'Spell', lasts: 'target' }) }),
  plan({ sheet, form }) {
    const spell = withId(sheet.extended, form.need('item')?.item);
    return (
      spell && {
        verb: 'Drop',
        story: 'Dropped',
        effects: [{ do: 'remove', list: 'extended', id: spell.id }],
        also: [spell.name],
      }
    );
  },
});
