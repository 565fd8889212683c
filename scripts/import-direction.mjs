// An ESLint rule: imports point one way through the layers of src/, and one game system never imports another.
import { globSync } from 'node:fs';
import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../src');
const SYSTEMS = globSync('*/index.mdx', { cwd: path.join(SOURCE, 'content') }).map(path.dirname);
const MAY_IMPORT = {
  pages: ['components', 'build', 'content', 'browser', 'lib'],
  components: ['build', 'content', 'browser', 'lib'],
  build: ['content', 'browser', 'lib'],
  content: ['lib'],
  browser: ['lib'],
  lib: [],
};
const CORE_PACKAGES = ['fraction.js', 'stemmer', 'zod/mini'];

function locate(file) {
  const folders = path.relative(SOURCE, file).split(path.sep);
  const system = SYSTEMS.find((id) => id === folders[1]);
  return { layer: path.parse(folders[0]).name, folder: folders.slice(0, 2).join('/'), system };
}

function fault(file, specifier) {
  const from = locate(file);
  if (!specifier.startsWith('.')) {
    return from.layer === 'lib' && !CORE_PACKAGES.includes(specifier) && `The rules core may not import ${specifier}.`;
  }
  const to = locate(path.resolve(path.dirname(file), specifier));
  if (from.system && to.system && from.system !== to.system) return `${from.system} may not import ${to.system}.`;
  const runsInBrowser = ['components', 'browser'].includes(from.layer) && !file.endsWith('.astro');
  if (runsInBrowser && (to.layer === 'build' || to.folder === 'lib/systems'))
    return `Code that runs in the browser may not import ${to.folder}.`;
  const allowed = MAY_IMPORT[from.layer];
  return (
    allowed && to.layer !== from.layer && !allowed.includes(to.layer) && `${from.layer} may not import ${to.layer}.`
  );
}

export default {
  meta: { type: 'problem' },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration'({ source, importKind }) {
      // The build writes data in shapes that the components which read it declare.
      if (importKind === 'type' && locate(context.filename).layer === 'build') return;
      const message = typeof source?.value === 'string' && fault(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};
