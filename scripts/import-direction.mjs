// An ESLint rule: imports point one way through the layers of src/, and one game system never imports another.
import { readdirSync } from 'node:fs';
import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../src');
const SYSTEMS = readdirSync(path.join(SOURCE, 'content/systems')).map((file) => path.parse(file).name);
const MAY_IMPORT = {
  pages: ['build', 'components', 'content', 'browser', 'addresses', 'lib', 'styles'],
  build: ['components', 'content', 'search', 'addresses', 'lib'],
  components: ['content', 'browser', 'search', 'addresses', 'lib', 'styles'],
  content: ['lib'],
  browser: ['search', 'addresses', 'lib'],
  search: ['lib'],
  addresses: ['lib'],
  lib: [],
};
const CORE_PACKAGES = ['fraction.js', 'zod/mini'];

function locate(file) {
  const folders = path.relative(SOURCE, file).split(path.sep);
  return { layer: path.parse(folders[0]).name, system: folders.find((folder) => SYSTEMS.includes(folder)) };
}

function fault(file, specifier) {
  const from = locate(file);
  if (!specifier.startsWith('.')) {
    return from.layer === 'lib' && !CORE_PACKAGES.includes(specifier) && `The rules core may not import ${specifier}.`;
  }
  const to = locate(path.resolve(path.dirname(file), specifier));
  if (from.system && to.system && from.system !== to.system) return `${from.system} may not import ${to.system}.`;
  const allowed = MAY_IMPORT[from.layer];
  return (
    allowed && to.layer !== from.layer && !allowed.includes(to.layer) && `${from.layer} may not import ${to.layer}.`
  );
}

export default {
  meta: { type: 'problem' },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration'({ source }) {
      const message = typeof source?.value === 'string' && fault(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};
