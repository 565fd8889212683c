import { defineCalculator, optional, textResult, whole } from '../../calculator';
import { enhancedBand, secondSight, type Sight, sightBands, SIGHTS } from '../second-sight';

const POW = { min: 1, max: 1000 };

export default defineCalculator({
  title: 'Second Sight',
  summary: 'What a shaman sees of someone’s POW, and the finer bands of POW and MP that the enhanced ability shows.',
  aliases: ['second sight bands', 'what POW do I see', 'compare POW', 'aura calculator'],
  rule: 'shaman/second-sight',
  inputs: {
    pow: whole({ label: 'Shaman’s POW', lasts: 'character', ...POW }),
    target: whole({ label: 'Target’s POW', lasts: 'target', ...POW, min: 0 }),
    mp: optional(whole({ label: 'Target’s MP', lasts: 'target', hint: 'For the enhanced ability', ...POW, min: 0 })),
  },
  results: ['sight', 'pow-band', 'mp-band-10', 'mp-band-5'],
  example: { pow: '17', target: '12' },
  answer(form) {
    const [pow, both, mp] = [form.need('pow')?.pow, form.need('pow', 'target'), form.peek('mp')];
    const seen = both && secondSight(both);
    const bands = pow === undefined ? undefined : sightBands(pow);
    const band = (name: string, label: string, target: number | undefined, width: number, option: number) => {
      // MP can be 0, so their lowest band includes it.
      const least = name === 'pow-band' ? 1 : 0;
      const text = pow === undefined || target === undefined ? undefined : enhancedBand({ pow, target, width, least });
      return textResult(name, label, text, {
        note: `enhanced, option ${option}`,
        value: text ? parseInt(text.replace(',', '')) : undefined,
      });
    };
    return {
      results: [
        textResult('sight', 'Looks', seen && SIGHTS[seen.sight], {
          main: true,
          note: seen && `POW ${bands?.[seen.sight]}`,
        }),
        band('pow-band', 'POW band', both?.target, 5, 1),
        mp !== undefined && band('mp-band-10', 'MP, in tens', mp, 10, 3),
        mp !== undefined && band('mp-band-5', 'MP, in fives', mp, 5, 4),
      ],
      worked: [seen],
      listings: [
        bands && {
          title: `What POW ${pow} can tell apart`,
          items: Object.entries(bands).map(([sight, text]) => ({ term: SIGHTS[sight as Sight], text })),
        },
      ],
    };
  },
});
