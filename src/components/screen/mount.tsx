import { render } from 'preact';
import { loadFallbacks } from '../page/fallbacks';
import { Screen } from './Screen';
import { readScreenData } from './use-screen-data';

/** Puts the screen in place of the line that says it is coming, once what is saved can be read. */
export default async function mountScreen(holder: HTMLElement): Promise<void> {
  const first = await readScreenData();
  holder.replaceChildren();
  render(<Screen first={first} catalogue={JSON.parse(holder.dataset.props ?? '')} />, holder);
  loadFallbacks();
}
