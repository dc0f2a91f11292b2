const js = require('@eslint/js');
const globals = require('globals');
const ts = require('typescript-eslint');
const layers = require('./scripts/eslint-layers');

const BLESSED_ADAPTER = 'src/screen/terminal/blessed.ts';

module.exports = ts.config(
  { ignores: ['dist/', 'coverage/', 'saves/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    plugins: { local: { rules: { layers: layers.rule } } },
    rules: {
      'local/layers': 'error',
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^blessed', allowTypeImports: true, message: `Go through ${BLESSED_ADAPTER}.` },
          ],
        },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use Dice.' }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/storage/random.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(getRandomValues|randomBytes|randomFill(Sync)?|randomInt)$/]',
          message: 'Use randomHex, which the tests replace.',
        },
      ],
    },
  },
  {
    files: [layers.isPure],
    rules: { 'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'console'] },
  },
  {
    files: [BLESSED_ADAPTER],
    rules: {
      'no-restricted-imports': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
    },
  },
  { files: ['__tests__/**', 'bench/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['__tests__/**/*.test.ts'],
    ignores: ['**/*.spawn.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'child_process$|^esbuild$|[/-]pty$|/crashes$',
              message: 'A test that starts a process belongs in a *.spawn.test.ts file.',
            },
          ],
        },
      ],
    },
  },
);
