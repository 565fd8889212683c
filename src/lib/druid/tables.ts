import type { Table } from '../table';

export const TABLES: Table[] = [];
