import { defineCalculator, figure, whole, textResult } from '../../calculator';
import { hiddenFrom, mpToHide, mpToHideAt, soulMask } from '../hide-soul';
import { MOST_COMBAT_MP } from '../limits';

export default defineCalculator({
  title: 'Hide Soul',
  summary: 'Whether a spirit can see a hiding shaman, and the magic points that it takes to stay hidden.',
  aliases: ['hide from a spirit', 'mask presence', 'can the spirit see me', 'sense life'],
  rule: 'shaman/hide-soul',
  inputs: {
    mp: whole({ label: 'MP spent', lasts: 'target', hint: '1 magic point a level at most', min: 0, max: 200 }),
    enemy: whole({ label: 'Enemy’s MP', lasts: 'target', hint: 'Each spirit by itself', min: 1, max: 2000 }),
    level: whole({
      label: 'Hide Soul level',
      lasts: 'character',
      hint: 'If above the MP spent',
      min: 0,
      max: 200,
      follows: 'the MP spent',
    }),
    sense: whole({
      label: 'Sensing spell',
      lasts: 'target',
      hint: 'Its points or Intensity',
      min: 0,
      max: 200,
      default: '0',
    }),
  },
  results: ['result', 'masks', 'mp-needed'],
  example: { mp: '3', enemy: '17' },
  presets: [
    { label: 'The wraith', values: { mp: '3', enemy: '17' } },
    { label: 'It casts Sense Life', values: { mp: '3', enemy: '17', sense: '2' } },
  ],
  answer(form) {
    const [mp, level] = [form.peek('mp'), form.peek('level')];
    form.follow('level', mp);
    if (mp !== undefined && level !== undefined && level < mp) {
      form.refuse('level', `Each level allows 1 MP. Use a level of ${mp} or more, or spend fewer MP.`);
    }
    const spent = form.need('mp', 'sense') && form.need('mp', 'level', 'sense');
    const seeker = form.need('enemy', 'sense');
    const mask = spent && soulMask(spent);
    const sight = mask && seeker && hiddenFrom({ masks: mask.masks, enemy: seeker.enemy });
    const needed =
      seeker && !form.fields.level.error
        ? level === undefined
          ? mpToHide(seeker)
          : mpToHideAt({ ...seeker, level })
        : undefined;
    const [result, tone] = sight?.hidden ? (['Hidden', 'good'] as const) : (['Seen', 'bad'] as const);
    const foe = sight?.hidden === false && seeker && seeker.enemy <= MOST_COMBAT_MP && seeker.enemy;
    return {
      results: [
        textResult('result', 'Result', sight && result, { main: true, tone: sight && tone }),
        figure('masks', 'Masks up to', mask?.masks, { main: true, unit: ' MP' }),
        needed && needed.mp === undefined
          ? textResult('mp-needed', 'Needed to hide', 'More levels', { main: true })
          : figure('mp-needed', 'Needed to hide', needed?.mp, { main: true, unit: ' MP' }),
      ],
      worked: [mask, sight, needed],
      leads: [foe ? { label: 'Fight it', tool: 'spirit-combat', values: { enemy: String(foe) } } : undefined],
    };
  },
});
