import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** What each folder of lambda/ may import besides itself: `folder/` or single modules. */
const VOCABULARY = ['rules/(dice|bids|round|rule-sets|showdown)', 'bots/(cast|levels)'];
const MAY_IMPORT = {
  rules: { modules: [] },
  bots: { modules: ['rules/(?!cups$).*'] },
  dialogue: { modules: ['rules/.*', 'bots/.*'] },
  narration: { modules: ['dialogue/(acts|vocabulary|table-view)', ...VOCABULARY] },
  storage: {
    modules: ['dialogue/(state|acts|vocabulary)', 'bots/reads', ...VOCABULARY],
    packages: ['@aws-sdk/client-dynamodb', 'valibot'],
  },
  alexa: {
    modules: ['dialogue/.*', 'narration/.*', 'storage/store', ...VOCABULARY],
    packages: ['ask-sdk-core', 'ask-sdk-model', 'aws-lambda', 'node:crypto'],
  },
};
const PURE = ['rules', 'bots', 'dialogue', 'narration'];

const importTable = Object.entries(MAY_IMPORT).flatMap(([folder, { modules, packages = [] }]) =>
  ['*.ts', '*/*.ts'].map((files, depth) => {
    const up = '\\.\\./';
    const allowed = [
      '\\./.*',
      ...(depth > 0 ? [`${up}[\\w-].*`] : []),
      ...modules.map((module) => up.repeat(depth + 1) + module),
      ...packages,
    ];
    const regex = `^(?!(${allowed.join('|')})$)`;
    const message = `lambda/${folder} may not import this: see docs/architecture.md.`;
    return {
      files: [`lambda/${folder}/${files}`],
      rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly' } } },
  {
    files: ['{lambda,simulator,tools}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importTable,
  {
    files: ['lambda/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['../*', '@aws-sdk/*', 'ask-sdk-core'] }],
    },
  },
  {
    files: PURE.map((folder) => `lambda/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'performance', 'crypto', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
