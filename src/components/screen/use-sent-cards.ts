import { useLayoutEffect } from 'preact/hooks';
import { rewriteEntry } from '../../browser/address/history';
import { holdsLink } from '../../browser/store/links';
import { showToast } from '../../browser/ui/toast';
import { openLinks } from '../importing/LinkField';

async function offerCards(): Promise<void> {
  if (!holdsLink(location.hash)) return;
  const refusal = await openLinks(location.hash, () => rewriteEntry({ hash: '' }));
  if (refusal) showToast(refusal.impossible);
}

/** Shows the cards that the screen's address holds, and asks before saving them. */
export function useSentCards(): void {
  useLayoutEffect(() => {
    void offerCards();
    addEventListener('hashchange', offerCards);
    return () => removeEventListener('hashchange', offerCards);
  }, []);
}
