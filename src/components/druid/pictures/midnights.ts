import { instressTotal } from '../../../lib/druid/instress';
import { formatList, formatNumber } from '../../../lib/text/format';
import { MOON } from '../../pictures/motifs';
import { at, bold, dotted, draw, hatch, line, solid, tenths, wash, words } from '../../pictures/pen';
import type { Picture } from '../../pictures/picture';

/** The woodland routine of the rule's example. */
const ROUTINE = { each: 5, times: 50 };
const DAYS = [1, 2, 3, 4, 5, 6, 7];
const [LEFT, FLOOR, DAY_WIDTH, HEIGHT] = [8, 168, 42, 146];

const { daily, ceiling } = instressTotal({ ...ROUTINE, days: 1 });
const peaks = DAYS.map((days) => instressTotal({ ...ROUTINE, days }).total);
const level = (ip: number) => tenths(FLOOR - (HEIGHT * ip) / ceiling);
const whole = (ip: number) => formatNumber(ip, 0);

function day(peak: number, index: number): string {
  const [dawn, midnight] = [LEFT + index * DAY_WIDTH, LEFT + (index + 1) * DAY_WIDTH];
  const climb = `M${dawn} ${level(peak - daily)}L${midnight} ${level(peak)}`;
  return draw(
    `<g stroke="none">${wash(`${climb}V${FLOOR}H${dawn}z`)}</g>`,
    line(`M${midnight} ${level(peak)}V${level(peak / 2)}M${midnight} ${FLOOR}v-4`),
    hatch(`M${midnight - 3} ${level(peak) + 8}V${level(peak / 2)}`, 6),
    bold(climb),
    solid(`M${midnight} ${level(peak / 2)}l-2.5-8h5z`),
    at(midnight, FLOOR + 13, MOON, { size: 0.5 }),
    words(dawn + DAY_WIDTH / 2, FLOOR + 18, index + 1),
  );
}

/** A midnight's total, over its peak but clear of the ceiling's line, and under it the half that is left. */
function figures(peak: number, index: number): string {
  const x = LEFT + (index + 1) * DAY_WIDTH;
  const top = level(peak) - level(ceiling) < 22 ? level(ceiling) : level(peak);
  return words(x, top - 6, whole(peak)) + words(x, level(peak / 2) + 16, whole(peak / 2));
}

export const midnights: Picture = {
  caption: `A week at ${whole(daily)} IP a day`,
  scene: {
    size: [320, 208],
    alt: `IP climb each day and halve each midnight. To the nearest point, the days end on ${formatList(peaks.map(whole), 'and')}, closing on ${whole(ceiling)}.`,
    strokes: draw(
      peaks.map(day),
      dotted(`M${LEFT} ${level(ceiling)}H314`),
      line(`M2 ${FLOOR}H318`),
      peaks.map(figures),
      words(LEFT, level(ceiling) - 6, `limit: ${whole(ceiling)}`, 'start'),
      words(160, 204, 'days, with a moon at each midnight'),
    ),
  },
  layout: 'pairs',
  parts: [
    { label: 'By day', rule: 'druid/instressing', note: `Instressing adds ${whole(daily)}, and nothing is cast.` },
    { label: 'At midnight', rule: 'druid/midnight-halving', note: 'The total halves. It is shown rounded.' },
  ],
};
