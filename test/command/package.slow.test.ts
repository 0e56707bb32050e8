import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { jsonLines, ROOT, useCommand } from './processes';

const { folder, run, serve } = useCommand();

/** Packs a copy with no scripts, as `prepare` would rebuild dist/ under the other tests. */
function packAndUnpack() {
  const copy = folder();
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = execSync('npm pack --silent --offline', { cwd: copy, encoding: 'utf8' }).trim();
  const elsewhere = folder();
  execFileSync('tar', ['-xzf', join(copy, tarball)], { cwd: elsewhere });
  return elsewhere;
}

test('the packed command plays and serves the page, given only its declared dependencies', async () => {
  const elsewhere = packAndUnpack();
  // Linked rather than installed, so that the test needs no registry.
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(elsewhere, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  const command = join(elsewhere, 'package', manifest.bin['liars-dice']);
  const flags = ['--data', folder(), '--locale', 'en-GB'];

  const { stdout } = await run(['--json', ...flags], 'yes\n', command);
  const { hand } = jsonLines(stdout)[1].table;
  expect(hand).toHaveLength(5);

  const { url } = await serve(flags, command);
  const text = async (path) => {
    const response = await fetch(url + path);
    expect([path, response.status]).toEqual([path, 200]);
    return response.text();
  };
  const sources = (await text('')) + (await text('styles.css'));
  const files = [...sources.matchAll(/(?:src=|href=|url\()"([^"]+)"/g)].map(([, path]) => path);
  expect(files).toEqual(expect.arrayContaining(['main.js', expect.stringMatching(/woff2$/)]));
  for (const path of files) await text(path.replace('./', ''));
  const opened = await (await fetch(`${url}open`, { method: 'POST' })).json();
  expect(opened.table.hand).toEqual(hand);
});
