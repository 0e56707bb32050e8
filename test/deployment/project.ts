import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const TRACKED = ['ask-resources.json', 'template.yaml', 'skill-package/skill.json'];

/** A fresh folder with what is deployed, for each test. */
export function useProject(files = TRACKED) {
  let root;
  const path = (file = '') => join(root, file);
  const read = (file) => readFileSync(path(file), 'utf8');
  const write = (file, text) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text);
  };
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'liars-dice-'));
    for (const file of files) cpSync(file, path(file), { recursive: true });
    write('dist/lambda/index.js', '');
  });
  afterEach(() => rmSync(root, { recursive: true }));
  return {
    path,
    read,
    write,
    edit: (file, from, to) => write(file, read(file).replace(from, to)),
    addProfile(name) {
      const resources = JSON.parse(read('ask-resources.json'));
      resources.profiles[name] = resources.profiles.default;
      write('ask-resources.json', JSON.stringify(resources, null, 2));
    },
  };
}
