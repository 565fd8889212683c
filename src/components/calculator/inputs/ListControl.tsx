import { listItems } from '../../../lib/calculator/inputs/list';
import type { ControlProps } from './control';
import { TextBox } from './TextControls';

export function ListControl(props: ControlProps<'list'>) {
  const items = listItems(props.control.options, props.text);
  const set = (next: string[]) => props.onText(next.join(', '));
  return (
    <>
      <TextBox {...props} keyboard="text" />
      <div class="buttons">
        {props.control.options.map(({ value, label }) => (
          <button type="button" class="button" onClick={() => set([...items, value])}>
            + {label}
          </button>
        ))}
        <button type="button" class="button quiet" onClick={() => set(items.slice(0, -1))}>
          Remove last
        </button>
      </div>
    </>
  );
}
