// Bundles the workspace's own code into dist/, for the package and the image. Silent on stdout.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = process.argv[2] ?? join(root, 'dist');
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const { dependencies } = manifestIn(root);

/** Reads the manifests, since npm, which builds a git dependency, does not link the workspace. */
function resolveWorkspace(specifier) {
  const [, name, ...entry] = specifier.split('/');
  const folder = ['packages', 'services'].map((top) => join(root, top, name)).find(existsSync);
  return { path: join(folder, manifestIn(folder).exports[['.', ...entry].join('/')]) };
}

function resolveLibrary(specifier) {
  const [name] = /^(@[^/]+\/)?[^/]+/.exec(specifier);
  if (name.startsWith('node:') || name in dependencies) return { external: true };
  return { errors: [{ text: `Add ${name} to the dependencies of the root package.json.` }] };
}

/** Points `import.meta.url` at a module's source file, since data files ship beside the source. */
function keepAddress(path) {
  const source = JSON.stringify(relative(outdir, path).replaceAll(sep, '/'));
  const address = `new URL(${source}, import.meta.url).href`;
  return {
    contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address),
    loader: 'ts',
  };
}

if (!existsSync(join(root, 'node_modules/esbuild'))) await import('./install.mjs');
const { build } = await import('esbuild');

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { golare: 'packages/cli/src/main.ts' },
  outdir,
  bundle: true,
  // A process loads only the code that its command needs.
  splitting: true,
  // A stack trace needs only the positions, so the maps leave the source text out.
  sourcemap: true,
  sourcesContent: false,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  charset: 'utf8',
  // Inlined as code, the reader's weights would stay in memory as source and as a source map too.
  loader: { '.json': 'copy' },
  plugins: [
    {
      name: 'workspace',
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^@golare\// }, ({ path }) => resolveWorkspace(path));
        onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
          kind === 'entry-point' ? undefined : resolveLibrary(path),
        );
        onLoad({ filter: /\.ts$/ }, ({ path }) => keepAddress(path));
      },
    },
  ],
}).catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) throw error;
  process.exit(1);
});

// A build inside node_modules is out of reach of the root package.json.
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
