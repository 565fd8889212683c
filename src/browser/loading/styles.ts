import { element } from '../ui/element';
import { loadOnDemand } from './on-demand';

const requested = new Map<string, Promise<unknown>>();

function fetchStyles(href: string): Promise<unknown> {
  const link = document.head.appendChild(element('link', { rel: 'stylesheet', href }));
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (error) => (link.remove(), reject(error));
  });
}

/** Loads a stylesheet once, on demand. Get `url` from `import styles from './x.css?url'`. */
export function loadStyles(url: string): Promise<unknown> {
  const loaded = requested.get(url) ?? loadOnDemand('part of this page', () => fetchStyles(url));
  requested.set(url, loaded);
  return loaded;
}
