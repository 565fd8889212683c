import type { Switch } from '../../lib/rules/switch';

const files = import.meta.glob<Record<string, Switch>>('../../lib/*/switches.ts', { eager: true });

export const ALL_SWITCHES = Object.values(files).flatMap((file) => Object.values(file));
