import type { Table } from '../../rules/table';
import { ABILITY_TABLES } from './abilities';
import { CULT_TABLES } from './cults';
import { FINDING_TABLES } from './finding';
import { NODE_TABLES } from './nodes';
import { ROLL_TABLES } from './rolls';

export const TABLES: Table[] = [...FINDING_TABLES, ...NODE_TABLES, ...ABILITY_TABLES, ...CULT_TABLES, ...ROLL_TABLES];
