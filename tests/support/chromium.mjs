import { existsSync } from 'node:fs';
import path from 'node:path';

const onPath = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);

/** The browser in CHROME_PATH or on PATH. Undefined leaves Playwright to look in its own cache. */
export const executablePath =
  process.env.CHROME_PATH || onPath('chromium') || onPath('chromium-browser') || onPath('google-chrome');
