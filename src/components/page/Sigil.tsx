import { ICONS } from './icons';

const EXTRA_ICONS: Record<string, string> = {
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  add: 'M12 5v14M5 12h14',
  morning: 'M3 18h18M7 18a5 5 0 0 1 10 0M12 6v3M4.5 10l2 2M19.5 10l-2 2',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
};

/** Renders a system's sigil or another icon, given its name or an SVG path. */
export function Sigil({ name, path = ICONS[name ?? ''] ?? EXTRA_ICONS[name ?? ''] }: { name?: string; path?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
