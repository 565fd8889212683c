// Adds the manual's made-up system to a copy of the project, as an author would, and looks for it everywhere.
import { execFile } from 'node:child_process';
import { appendFile, cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { serveSite } from '../../src/cli/server';
import { counter, form } from './characters';
import { field, firstLink, tapSearch } from './searching';
import { BASE, control, expect, openCalculator, output, test } from './site';
import { button } from './stored';

const FIXTURE = 'tests/fixtures/lantern';
const PROJECT = ['src', 'public', 'tests/support', 'astro.config.mjs', 'vitest.config.mjs', 'package.json'];

async function projectWithLantern() {
  const folder = await mkdtemp(path.join(tmpdir(), 'lantern-'));
  for (const name of PROJECT) await cp(name, path.join(folder, name), { recursive: true });
  await symlink(path.resolve('node_modules'), path.join(folder, 'node_modules'));
  for (const name of ['src', 'tests']) await cp(path.join(FIXTURE, name), path.join(folder, name), { recursive: true });
  await appendFile(path.join(folder, 'src/lib/systems/list.ts'), await readFile(path.join(FIXTURE, 'list-line.ts')));
  const settings = JSON.parse(await readFile('tsconfig.json', 'utf8'));
  await writeFile(path.join(folder, 'tsconfig.json'), JSON.stringify({ ...settings, include: ['src/*/lantern'] }));
  return folder;
}

test('three folders and one line add a system, with its rule, calculator, sheet, search result and JSON', async ({
  page,
}) => {
  test.setTimeout(600_000);
  const folder = await projectWithLantern();
  const run = (tool, ...options) =>
    promisify(execFile)(path.resolve('node_modules/.bin', tool), options, {
      cwd: folder,
      env: { ...process.env, OUT_DIR: 'dist' },
    }).catch(({ stdout, stderr }) => expect(stdout + stderr, `${tool} failed`).toBeUndefined());
  await run('tsc', '--noEmit');
  await run('vitest', 'run');
  await run('astro', 'build');
  const server = await serveSite({ folder: path.join(folder, 'dist'), host: '127.0.0.1', port: 0 });
  const site = `http://127.0.0.1:${server.address().port}${BASE}`;

  await page.goto(site);
  const listed = page.locator('.systems [data-system=lantern]');
  await expect(listed.locator('path')).toHaveAttribute('d', /^M8 8h8/);
  await expect(listed.getByRole('link')).toHaveCSS('color', 'rgb(125, 83, 0)');
  await tapSearch(page);
  await field(page).fill('lamp oil');
  await expect(firstLink(page)).toHaveText('Lighting a lantern');
  await firstLink(page).tap();
  await expect(page.locator('#burn-times-3')).toContainText('9');
  await expect(page.getByText('Burns for 3 hours.')).toBeVisible();

  await openCalculator(page, `${site}tools/burn/?flasks=3&wind=1`);
  await expect(output(page, 'hours')).toHaveText('4.5 h');

  await page.goto(`${site}play/?new=lantern`);
  await button(page, /^Play Wick/).tap();
  await button(page, 'Light the lantern').tap();
  await control(form(page), 'flasks').fill('2');
  await button(page, 'Light it: −2 oil').tap();
  await expect(counter(page, 'Flasks of oil')).toHaveText('3');

  const expected = {
    systems: 'lantern',
    rules: 'lantern/lighting',
    tables: 'lantern/burn-times',
    rulings: 'lantern/half-hours',
    glossary: 'lantern/flask',
    calculators: 'burn',
  };
  for (const [file, id] of Object.entries(expected)) {
    const { entries } = await (await page.request.get(`${site}data/v1/${file}.json`)).json();
    expect(entries.map((entry) => entry.id)).toContain(id);
  }
  server.close().closeAllConnections();
  await rm(folder, { recursive: true });
});
