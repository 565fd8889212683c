import { openSheet } from '../frame/sheet';
import { CopyButtons } from '../share/CopyButtons';

/** For when the clipboard has refused a link. Safari does so if the tap had to wait for code, and allows a second try. */
export function openLinkSheet(url: string): Promise<void> {
  return openSheet('Link', () => <CopyButtons texts={{ 'Copy link': () => url }} refused={url} />);
}
