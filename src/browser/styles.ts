const requested = new Map<string, Promise<void>>();

/** Fetches the stylesheet of a feature that loads on first use: `import styles from './x.css?url'`. */
export function loadStyles(url: string): Promise<void> {
  const loaded =
    requested.get(url) ??
    new Promise<void>((resolve) => {
      const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: url });
      link.onload = link.onerror = () => resolve();
      document.head.append(link);
    });
  requested.set(url, loaded);
  return loaded;
}
