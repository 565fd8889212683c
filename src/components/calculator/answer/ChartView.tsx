import { useState } from 'preact/hooks';
import type { Chart } from '../../../lib/calculator/charts';

const TERSE_LABEL = 5;

// Sizes are SVG attributes: the Content Security Policy allows no style attribute.
const percent = (share: number) => `${+(share * 100).toFixed(2)}%`;
const tallest = ({ points }: Chart) => Math.max(...points.map(({ size }) => size)) || 1;

function Rows({ chart }: { chart: Chart }) {
  const full = tallest(chart);
  return (
    <table class={chart.points.every(({ label }) => label.length <= TERSE_LABEL) ? 'chart-rows terse' : 'chart-rows'}>
      <tbody>
        {chart.points.map(({ label, size, text, marked }) => (
          <tr class={marked ? 'marked' : undefined}>
            <th scope="row">
              {label}
              {marked && <span class="unseen"> (marked)</span>}
            </th>
            <td>
              <svg aria-hidden="true">
                <rect width={percent(size / full)} height="100%" rx="2" />
              </svg>
              <span>{text}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Columns({ chart }: { chart: Chart }) {
  const { points } = chart;
  const [open, setOpen] = useState(false);
  const full = tallest(chart);
  const peak = points.find(({ size }) => size === full);
  return (
    <>
      <svg class="chart-columns" aria-hidden="true">
        {points.map(({ size, marked }, index) => (
          <rect
            class={marked ? 'marked' : undefined}
            x={percent((index + 0.08) / points.length)}
            y={percent(1 - size / full)}
            width={percent(0.84 / points.length)}
            height={percent(size / full)}
          />
        ))}
      </svg>
      <p class="chart-axis hint">
        <span>{points[0]?.label}</span> <span>{peak && `Peak: ${peak.text} at ${peak.label}`}</span>{' '}
        <span>{points.at(-1)?.label}</span>
      </p>
      <details class="figures" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Every figure</summary>
        {open && <Rows chart={chart} />}
      </details>
    </>
  );
}

export function ChartView({ chart }: { chart: Chart }) {
  return (
    <figure>
      <figcaption class="label">{chart.title}</figcaption>
      {chart.shape === 'rows' ? <Rows chart={chart} /> : <Columns chart={chart} />}
    </figure>
  );
}
