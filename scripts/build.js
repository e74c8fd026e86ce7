// Bundles src/ into dist/, which runs with no node_modules.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const WASM = [
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

/** Answers the imports that match `filter` with a CommonJS module of the given source. */
function standingIn(namespace, filter, sourceOf) {
  return {
    name: namespace,
    setup(plugin) {
      plugin.onResolve({ filter }, ({ path, namespace: from, kind }) =>
        from === 'file' && kind !== 'dynamic-import'
          ? { path, namespace }
          : { path, external: true },
      );
      plugin.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: sourceOf(path) }));
    },
  };
}

/** Importing one of Node's modules runs all its getters, which load others. Requiring it does not. */
const builtinsRequired = standingIn(
  'required',
  new RegExp(`^(node:)?(${builtinModules.join('|')})$`),
  (path) => `module.exports = require('${path}');`,
);

/** The toolkit imports undici, a third of the start-up, and calls it only behind a proxy. */
const undiciOnDemand = standingIn(
  'on-demand',
  /^(\.\/)?undici(\.cjs)?$/,
  () => `const undici = () => require('./undici.cjs');
    exports.fetch = (...args) => undici().fetch(...args);
    exports.ProxyAgent = function (options) { return new (undici().ProxyAgent)(options); };`,
);

const OPTIONS = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  legalComments: 'none',
  metafile: true,
};

rmSync('dist', { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...OPTIONS,
    entryPoints: ['src/index.ts', 'src/post.ts'],
    outdir: 'dist',
    splitting: true,
    format: 'esm',
    plugins: [builtinsRequired, undiciOnDemand],
    // Bundled CommonJS packages still call require.
    banner: {
      js: "import { createRequire as __require_from } from 'node:module';\nconst require = __require_from(import.meta.url);",
    },
  }),
  build({ ...OPTIONS, entryPoints: ['undici'], outfile: 'dist/undici.cjs' }),
]);
for (const file of WASM) copyFileSync(file, join('dist', basename(file)));

const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = [...inputs, ...WASM].flatMap(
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
