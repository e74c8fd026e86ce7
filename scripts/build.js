// Bundles src/ into dist/, which runs with no node_modules.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const WASM = [
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

/** What gets a file of its own, by the name that it is imported under. A step loads only those it uses. */
const APART = { './main.ts': 'main', '@actions/artifact': 'artifact', undici: 'undici' };

const ENTRY_POINTS = {
  index: './src/index.ts',
  post: './src/post.ts',
  main: './src/main.ts',
  artifact: '@actions/artifact',
  undici: 'undici',
};

/** The toolkit imports undici, which is a third of the start-up, and calls it only behind a proxy. */
const UNDICI_ON_DEMAND = `const undici = () => require('undici');
  exports.fetch = (...args) => undici().fetch(...args);
  exports.ProxyAgent = function (options) { return new (undici().ProxyAgent)(options); };`;

const apart = {
  name: 'apart',
  setup(plugin) {
    const filter = new RegExp(`^(${Object.keys(APART).join('|')})$`);
    plugin.onResolve({ filter }, ({ path, kind, namespace }) => {
      if (kind === 'entry-point') return undefined;
      if (path === 'undici' && namespace === 'file') return { path, namespace: 'on-demand' };
      return { path: `./${APART[path]}.js`, external: true };
    });
    plugin.onLoad({ filter, namespace: 'on-demand' }, () => ({ contents: UNDICI_ON_DEMAND }));
  },
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ENTRY_POINTS,
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Node's loader of ES modules takes longer to start, and runs every getter of a built-in module.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': '__module_url' },
  banner: {
    js: "'use strict';\nconst __module_url = require('url').pathToFileURL(__filename).href;",
  },
  // Its ES module declares a `require` of its own.
  alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
  legalComments: 'none',
  metafile: true,
  plugins: [apart],
});
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
for (const file of WASM) copyFileSync(file, join('dist', basename(file)));

const packages = [...Object.keys(metafile.inputs), ...WASM].flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const notices = [...new Set(packages)].sort().map((directory) => {
  const { name, version, license } = JSON.parse(
    readFileSync(join(directory, 'package.json'), 'utf8'),
  );
  const files = readdirSync(directory)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort();
  const texts = files.map((file) =>
    readFileSync(join(directory, file), 'utf8').replaceAll('\r\n', '\n').trim(),
  );
  return [`${name} ${version} (${license ?? 'no licence stated'})`, ...texts].join('\n\n');
});
writeFileSync('dist/licenses.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
