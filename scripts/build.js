// Bundles src/ into dist/, which runs with no node_modules.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';

const WASM = [
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

/** Modules that are costly to load, and needed late or seldom. Each gets a file, which loads when an export is first read. */
const ON_DEMAND = {
  artifact: '@actions/artifact',
  // The toolkit calls it only behind a proxy.
  undici: 'undici',
  // age needs these only for post-quantum and hardware keys.
  'post-quantum': '@noble/post-quantum/hybrid.js',
  p256: '@noble/curves/nist.js',
  // It builds its tables as it loads, and plan needs it only once the tool is running.
  zip: 'fflate',
};

const onDemand = {
  name: 'on-demand',
  setup(plugin) {
    const files = new Map(Object.entries(ON_DEMAND).map(([file, module]) => [module, file]));
    plugin.onResolve({ filter: /./ }, ({ path, kind, namespace }) => {
      if (namespace === 'on-demand') return { path, external: true };
      if (kind === 'entry-point') return undefined;
      if (path === './main.ts') return { path: './main.js', external: true };
      const file = files.get(path);
      if (file && kind === 'dynamic-import') return { path: `./${file}.js`, external: true };
      return file && { path, namespace: 'on-demand' };
    });
    plugin.onLoad({ filter: /./, namespace: 'on-demand' }, async ({ path }) => ({
      contents: `for (const name of ${JSON.stringify(Object.keys(await import(path)))}) {
        const get = () => require('./${files.get(path)}.js')[name];
        Object.defineProperty(exports, name, { get, enumerable: true });
      }`,
    }));
  },
};

const agePrimitives = {
  name: 'age-primitives',
  setup(plugin) {
    plugin.onResolve(
      { filter: /^@noble\/(ciphers\/chacha|curves\/ed25519)\.js$/ },
      ({ importer }) =>
        /age-encryption.dist/.test(importer)
          ? { path: resolve('src/envelope/primitives.ts') }
          : undefined,
    );
  },
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    index: './src/index.ts',
    post: './src/post.ts',
    main: './src/main.ts',
    ...ON_DEMAND,
  },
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
  alias: {
    // Its ES module declares a `require` of its own.
    'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs',
    // The same code, without loading Node's worker threads.
    fflate: 'fflate/browser',
  },
  legalComments: 'none',
  metafile: true,
  plugins: [agePrimitives, onDemand],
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
