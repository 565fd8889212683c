import { defineCalculator, figure, whole, words } from '../../calculator';
import { hiddenFrom, mpToHide, soulMask } from '../hide-soul';
import { MOST_COMBAT_MP } from './_limits';

export default defineCalculator({
  title: 'Hide Soul',
  summary: 'Whether a spirit can see a hiding shaman, and the magic points that it takes to stay hidden.',
  aliases: ['hide from a spirit', 'mask presence', 'can the spirit see me', 'sense life'],
  rule: 'shaman/hide-soul',
  inputs: {
    mp: whole({ label: 'MP spent', hint: '1 magic point a level at most', min: 0, max: 200 }),
    enemy: whole({ label: 'Enemy’s MP', hint: 'Each spirit by itself', min: 1, max: 2000 }),
    sense: whole({ label: 'Sensing spell', hint: 'Its points or Intensity', min: 0, max: 200, default: '0' }),
  },
  example: { mp: '3', enemy: '17' },
  presets: [
    { label: 'The wraith', values: { mp: '3', enemy: '17' } },
    { label: 'It casts Sense Life', values: { mp: '3', enemy: '17', sense: '2' } },
  ],
  answer(form) {
    const spent = form.need('mp', 'sense');
    const seeker = form.need('enemy', 'sense');
    const mask = spent && soulMask(spent);
    const sight = mask && seeker && hiddenFrom({ masks: mask.masks, enemy: seeker.enemy });
    const needed = seeker && mpToHide(seeker);
    const [result, tone] = sight?.hidden ? (['Hidden', 'good'] as const) : (['Seen', 'bad'] as const);
    const foe = sight?.hidden === false && seeker && seeker.enemy <= MOST_COMBAT_MP && seeker.enemy;
    return {
      results: [
        words('result', 'Result', sight && result, { main: true, tone: sight && tone }),
        figure('masks', 'Masks up to', mask?.masks, { main: true, unit: ' MP' }),
        figure('mp-needed', 'Needed to hide', needed?.mp, { main: true, unit: ' MP' }),
      ],
      worked: [mask, sight, needed],
      leads: [foe ? { label: 'Fight it', tool: 'spirit-combat', values: { enemy: String(foe) } } : undefined],
    };
  },
});
