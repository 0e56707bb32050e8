import { build, transform, type BuildOptions, type Plugin } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

/** Every module of ours that is loaded by a `require`, with the name of the file that it becomes. */
async function findLazyModules(entry: string): Promise<Map<string, string>> {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const required = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === 'require-call' && path.endsWith('.ts'));
  const nameOf = (path: string): string =>
    relative(dirname(entry), path)
      .replace(/([\\/]index)?\.ts$/, '')
      .replace(/[\\/]/g, '.');
  return new Map(required.map(({ path }) => [resolve(path), nameOf(path)]));
}

function loadOnDemand(entry: string, lazy: ReadonlyMap<string, string>): Plugin {
  const namespace = 'lazy';
  return {
    name: 'load-on-demand',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== 'require-call') return undefined;
        const target = await bundler.resolve(path, { kind: 'import-statement', resolveDir });
        const name = lazy.get(target.path);
        return name ? { path: `./${name}.js`, external: true } : undefined;
      });
      bundler.onResolve({ filter: /^lazy:/ }, ({ path }) => ({
        path: path.slice('lazy:'.length),
        namespace,
      }));
      // Importing the entry keeps all that it needs in one file, not one for each set of users.
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
        resolveDir: process.cwd(),
      }));
    },
  };
}

/**
 * Bundles to `index.js`, and beside it a file for each module that is loaded by `require('./x')`.
 * No module is in two files, so classes and state are shared just as they are in the source.
 */
export async function buildInChunks(
  entry: string,
  outdir: string,
  options: BuildOptions,
): Promise<void> {
  const lazy = await findLazyModules(entry);
  const { outputFiles } = await build({
    ...options,
    entryPoints: [
      { in: entry, out: 'index' },
      ...[...lazy].map(([path, out]) => ({ in: `lazy:${path}`, out })),
    ],
    outdir,
    bundle: true,
    platform: 'node',
    // esbuild splits only ES modules, so each file is made CommonJS afterwards.
    format: 'esm',
    splitting: true,
    minify: true,
    chunkNames: 'shared.[hash]',
    plugins: [loadOnDemand(entry, lazy), ...(options.plugins ?? [])],
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      format: 'cjs',
      target: options.target,
      minify: true,
    });
    writeFileSync(path, code);
  }
}
