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
const yOf = (ip: number) => tenths(FLOOR - (HEIGHT * ip) / ceiling);
const formatWhole = (ip: number) => formatNumber(ip, 0);

function day(peak: number, index: number): string {
  const [dawn, midnight] = [LEFT + index * DAY_WIDTH, LEFT + (index + 1) * DAY_WIDTH];
  const climb = `M${dawn} ${yOf(peak - daily)}L${midnight} ${yOf(peak)}`;
  return draw(
    `<g stroke="none">${wash(`${climb}V${FLOOR}H${dawn}z`)}</g>`,
    line(`M${midnight} ${yOf(peak)}V${yOf(peak / 2)}M${midnight} ${FLOOR}v-4`),
    hatch(`M${midnight - 3} ${yOf(peak) + 8}V${yOf(peak / 2)}`, 6),
    bold(climb),
    solid(`M${midnight} ${yOf(peak / 2)}l-2.5-8h5z`),
    at(midnight, FLOOR + 13, MOON, { size: 0.5 }),
    words(dawn + DAY_WIDTH / 2, FLOOR + 18, index + 1),
  );
}

/** Labels a day's peak, moving the label above the limit line if they would overlap, and the halved total. */
function peakLabels(peak: number, index: number): string {
  const x = LEFT + (index + 1) * DAY_WIDTH;
  const top = yOf(peak) - yOf(ceiling) < 22 ? yOf(ceiling) : yOf(peak);
  return words(x, top - 6, formatWhole(peak)) + words(x, yOf(peak / 2) + 16, formatWhole(peak / 2));
}

export const midnights: Picture = {
  caption: `A week at ${formatWhole(daily)} IP a day`,
  scene: {
    size: [320, 208],
    alt: `IP climb each day and halve each midnight. To the nearest point, the days end on ${formatList(peaks.map(formatWhole), 'and')}, closing on ${formatWhole(ceiling)}.`,
    strokes: draw(
      peaks.map(day),
      dotted(`M${LEFT} ${yOf(ceiling)}H314`),
      line(`M2 ${FLOOR}H318`),
      peaks.map(peakLabels),
      words(LEFT, yOf(ceiling) - 6, `limit: ${formatWhole(ceiling)}`, 'start'),
      words(160, 204, 'days, with a moon at each midnight'),
    ),
  },
  layout: 'pairs',
  parts: [
    {
      label: 'By day',
      rule: 'druid/instressing',
      note: `Instressing adds ${formatWhole(daily)}, and nothing is cast.`,
    },
    { label: 'At midnight', rule: 'druid/midnight-halving', note: 'The total halves. It is shown rounded.' },
  ],
};
