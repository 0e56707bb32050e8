import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript-eslint';

/** Imports run one way: each folder of lambda/ may import itself and what is listed for it. */
const PUBLIC_RULES = 'rules/(?!cups).*';
const GAME = [PUBLIC_RULES, 'bots/.*', 'match/.*', 'player/.*', 'dialogue/.*'];
const MAY_IMPORT = {
  rules: [],
  bots: [PUBLIC_RULES, 'node:fs', 'node:path', 'node:zlib'],
  match: ['rules/.*', 'bots/.*'],
  player: [PUBLIC_RULES, 'bots/.*', 'match/.*'],
  dialogue: [...GAME, 'rules/cups', 'valibot'],
  languages: [...GAME, 'node:fs', 'node:path'],
  screen: [...GAME, 'languages/.*'],
  storage: [
    ...GAME,
    '@aws-sdk/client-dynamodb',
    'aws4',
    'node:(https?|stream/consumers)',
    'valibot',
  ],
  turn: [...GAME, 'languages/.*', 'storage/(club-)?store', 'node:util', 'valibot'],
  alexa: [
    ...GAME,
    ...['languages/.*', 'screen/.*', 'storage/store', 'turn/.*'],
    ...['ask-sdk-core', 'ask-sdk-model', 'aws-lambda', 'node:crypto'],
  ],
};
const PURE = ['rules', 'bots', 'match', 'player', 'dialogue', 'languages', 'screen'];
const IMPURE_GLOBALS = [
  ...['Date', 'performance', 'setTimeout', 'setInterval'],
  ...['process', 'crypto', 'console', 'fetch', 'global', 'globalThis'],
];

const MODE_BY_NAME = {
  selector:
    'BinaryExpression[right.type=Literal][right.value!=null]' +
    ':matches([left.name=mode], [left.property.name=mode], [left.expression.property.name=mode])',
  message: 'Ask the mode or its host what to do: see docs/architecture.md.',
};

const inLambda = (path) =>
  relative(resolve(import.meta.dirname, 'lambda'), path).replaceAll(sep, '/');

/** Compares resolved paths, so it holds at any depth, and for modules loaded on demand. */
const oneWay = {
  create(context) {
    const [folder] = inLambda(context.filename).split('/');
    const allowed = new RegExp(`^(${[`${folder}(/.*)?`, ...MAY_IMPORT[folder]].join('|')})$`);
    const check = (node) => {
      const path = String(node.value);
      const target = path.startsWith('.')
        ? inLambda(resolve(dirname(context.filename), path))
        : path;
      if (allowed.test(target) || allowed.test(`${target}/index`)) return;
      const message = `lambda/${folder} may not import ${target}: see docs/architecture.md.`;
      context.report({ node, message });
    };
    return { 'Literal.source, CallExpression[callee.name=require] > Literal': check };
  },
};

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly' } } },
  {
    files: ['{lambda,simulator,tools}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // A `default` does not count, so that a new member of a union is never handled by accident.
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: false, allowDefaultCaseForExhaustiveSwitch: false },
      ],
    },
  },
  {
    files: ['lambda/**/*.ts'],
    rules: {
      // A module that is loaded by require('./x') gets a file of its own, with its named exports.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^\\.'] }],
      'no-restricted-exports': ['error', { restrictDefaultExports: { direct: true, named: true } }],
      'no-restricted-syntax': ['error', MODE_BY_NAME],
    },
  },
  {
    files: ['lambda/*/**/*.ts'],
    plugins: { imports: { rules: { 'one-way': oneWay } } },
    rules: { 'imports/one-way': 'error' },
  },
  {
    files: ['lambda/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['../*', '@aws-sdk/*', 'ask-sdk-core'] }],
    },
  },
  {
    files: PURE.map((folder) => `lambda/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        MODE_BY_NAME,
        {
          selector: 'CallExpression[callee.property.name=/^format(ToParts)?$/][arguments.length=0]',
          message: 'Given no time, Intl reads the clock.',
        },
      ],
    },
  },
);
