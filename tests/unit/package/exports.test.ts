import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as core from '../../../src/lib';
import { exportsOf } from './names';

const listed = readFileSync('tests/fixtures/exports.txt', 'utf8').trim().split('\n');
const exported = exportsOf(core).map(([name]) => name);

it('keeps every name in exports.txt, as a released name is permanent', () => {
  expect(listed.filter((name) => !exported.includes(name))).toEqual([]);
});

it('lists every export in exports.txt, so that none is released by accident', () => {
  expect(exported.filter((name) => !listed.includes(name))).toEqual([]);
});
