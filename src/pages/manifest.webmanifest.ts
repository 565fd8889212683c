import type { APIRoute } from 'astro';
import { href } from '../browser/address/links';
import { APP_ICONS } from '../build/app-icons';

const PAPER = '#f7f1e4';

export const GET: APIRoute = () =>
  Response.json({
    id: href('/'),
    name: 'Spirit Codex',
    short_name: 'Spirit Codex',
    description: 'Rules and calculators for five tabletop systems of spirit magic.',
    lang: 'en-GB',
    start_url: href('/'),
    scope: href('/'),
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    icons: APP_ICONS.map(({ name, size, purpose }) => ({
      src: href(`/icons/${name}.png`),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
    shortcuts: [
      { name: 'Search', url: href('/search/') },
      { name: 'Calculators', url: href('/tools/') },
      { name: 'GM screen', url: href('/screen/') },
    ],
  });
