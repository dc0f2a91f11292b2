const js = require('@eslint/js');
const globals = require('globals');
const ts = require('typescript-eslint');

// A layer may import only from the layers after it.
const LAYERS = ['cli', 'server', 'screen', 'text'];
const PURE_LAYERS = ['text'];
const BLESSED_ADAPTER = 'src/screen/terminal/blessed.ts';

function importRules(layer, mayUseBlessed = false) {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer));
  const patterns = above.map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${layer}/ sits below ${name}/.`,
  }));
  if (!mayUseBlessed) patterns.push({ regex: '^blessed', message: `Go through ${BLESSED_ADAPTER}.` });
  if (PURE_LAYERS.includes(layer)) patterns.push({ regex: '^node:', message: `${layer}/ does no I/O.` });
  return { 'no-restricted-imports': ['error', { patterns }] };
}

module.exports = ts.config(
  { ignores: ['dist/', 'coverage/', 'saves/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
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
  ...LAYERS.map((layer) => ({ files: [`src/${layer}/**/*.ts`], rules: importRules(layer) })),
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**/*.ts`),
    rules: { 'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'console'] },
  },
  {
    files: [BLESSED_ADAPTER],
    rules: {
      ...importRules('screen', true),
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
    },
  },
  { files: ['__tests__/**', 'bench/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
