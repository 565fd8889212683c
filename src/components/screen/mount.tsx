import { render } from 'preact';
import { loadFallbacks } from '../page/fallbacks';
import { Screen } from './Screen';
import { readScreenData } from './use-screen-data';

/** Reads the store, then replaces the loading message with the GM screen. */
export default async function mountScreen(holder: HTMLElement): Promise<void> {
  const first = await readScreenData();
  holder.replaceChildren();
  render(<Screen first={first} catalogue={JSON.parse(holder.dataset.props ?? '')} />, holder);
  loadFallbacks();
}
