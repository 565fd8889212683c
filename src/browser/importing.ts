import { href } from '../addresses';

/** The build routes every `import()` through this, with the files that the import will need, so that they are fetched together. */
export function importWithFiles<T>(load: () => Promise<T>, files: readonly string[] = []): Promise<T> {
  for (const file of files) {
    const address = href(`/${file}`);
    if (document.querySelector(`link[href="${address}"]`)) continue;
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: address }));
  }
  return load();
}
