import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { preProcessFile } from 'typescript';

/** Types and modules that are loaded on demand count too. */
function importsOf(file) {
  return preProcessFile(readFileSync(file, 'utf8'), true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName))
    .flatMap((path) => [`${path}.ts`, `${path}.tsx`, join(path, 'index.ts')].filter(existsSync));
}

function cyclesAmong(files, next) {
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' > ')];
    if (done.has(file)) return [];
    done.add(file);
    return [...new Set(next(file))].flatMap((other) => visit(other, [...path, file]));
  };
  return files.flatMap((file) => visit(file, []));
}

test('no module imports itself, however indirectly', () => {
  const files = ['lambda', 'simulator', 'tools']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => join(top, file)))
    .filter((file) => /\.tsx?$/.test(file));
  expect(importsOf('lambda/index.ts')).toContain(join('lambda/alexa/handler.ts'));
  expect(cyclesAmong(files, importsOf)).toEqual([]);
});

test('a cycle would be found', () => {
  const imports = { a: ['b', 'd'], b: ['c', 'd'], c: ['b'], d: [] };
  expect(cyclesAmong(['a'], (file) => imports[file])).toEqual(['b > c > b']);
});
