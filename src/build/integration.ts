import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { REDIRECTS } from '../content/redirects';
import { linkFaults, type PageLinks, pageLinks } from './links';
import { writeWorker } from './offline';
import { addressOf, builtFiles, builtPages } from './pages';
import { withPolicy } from './policy';
import { searchable, type SearchablePage, writeSearchIndex } from './search/write-index';
import { writeRedirects } from './redirects';

/** Post-processes the files that Astro has built. */
export default function codex(): AstroIntegration {
  let base = '';
  return {
    name: 'spirit-codex',
    hooks: {
      'astro:config:done': ({ config }) => {
        base = config.base.replace(/\/$/, '');
      },
      'astro:build:done': async ({ dir, logger }) => {
        const folder = fileURLToPath(dir);
        await writeRedirects(folder, REDIRECTS, base);
        const links: PageLinks[] = [];
        const texts: SearchablePage[] = [];
        for await (const page of builtPages(folder)) {
          texts.push(...searchable(page));
          links.push(pageLinks(page));
          await writeFile(page.file, withPolicy(page));
        }
        await writeSearchIndex(folder, texts);

        const faults = linkFaults(links, new Set((await builtFiles(folder)).map(addressOf)), base);
        if (faults.length > 0) throw new Error(`The site has broken links:\n${faults.join('\n')}`);

        const saved = await writeWorker(folder);
        logger.info(`The offline copy has ${saved.files} files, ${saved.bytes} bytes gzipped.`);
      },
    },
  };
}
