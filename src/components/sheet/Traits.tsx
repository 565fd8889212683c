import type { PlaySystem } from '../../lib/play/system';
import { formatValue } from '../../lib/play/wording';
import { Sigil } from '../page/Sigil';
import { recountMove } from './Counters';
import { Section } from './parts';
import type { ViewProps } from './view';

/** Lists the traits that are set, and the minor counters at 0, which the main counters leave out. */
export function Traits({ system, sheet, go }: ViewProps & { system: PlaySystem }) {
  const known = Object.entries(system.traits).filter(
    ([name]) => sheet[name] !== undefined && (sheet[name] || !system.traits[name]?.default),
  );
  const zeroCounters = Object.entries(system.counters).filter(([name, { minor }]) => minor && !sheet[name]);
  return (
    <Section title="Traits" moves={[{ label: 'Change', action: 'set' }]} go={go}>
      <dl class="traits">
        {known.map(([name, input]) => (
          <div key={`${name} ${sheet[name]}`}>
            <dt>{input.label}</dt>
            <dd>{formatValue(input, sheet[name])}</dd>
          </div>
        ))}
        {zeroCounters.map(([name, { label }]) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              <button type="button" aria-label={`${label}: 0`} onClick={() => go(recountMove(name))}>
                0 <Sigil name="edit" />
              </button>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
