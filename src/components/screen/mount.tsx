import { render } from 'preact';
import { readStore } from '../../browser/store/store';
import { loadFallbacks } from '../frame/fallbacks';
import { Screen } from './Screen';

/** Puts the screen in place of the line that says it is coming, once what is saved can be read. */
export default async function mountScreen(holder: HTMLElement): Promise<void> {
  await readStore();
  holder.replaceChildren();
  render(<Screen catalogue={JSON.parse(holder.dataset.props ?? '')} />, holder);
  loadFallbacks();
}
