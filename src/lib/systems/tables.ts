import { TABLES as anima } from '../anima';
import { TABLES as binding } from '../binding';
import { TABLES as druid } from '../druid';
import { TABLES as shaman } from '../shaman';
import { TABLES as summoning } from '../summoning';
import type { Table } from '../rules/table';

/** Every table of every system. */
export const TABLES: readonly Table[] = [...shaman, ...binding, ...druid, ...summoning, ...anima];
