const js = require('@eslint/js');
const globals = require('globals');
const ts = require('typescript-eslint');
const exported = require('./scripts/eslint-exported');
const layers = require('./scripts/eslint-layers');
const nodeVersion = require('./scripts/eslint-node-version');

const BLESSED_ADAPTER = 'src/screen/terminal/blessed.ts';

const METHOD =
  ':matches(MethodDefinition[kind!="constructor"], Property[method=true], PropertyDefinition) > .value';
const RETURNS_NOTHING =
  'ReturnStatement:matches([argument=null], [argument.type="Identifier"][argument.name="undefined"])';
const EMPTY_METHODS = [
  `${METHOD} > BlockStatement.body[body.length=0]`,
  `[override=true] > .value > BlockStatement.body[body.length=1] > ${RETURNS_NOTHING}`,
  '[override=true] > .value > Identifier.body[name="undefined"]',
].map((selector) => ({ selector, message: 'A method does something, or its type does not offer it.' }));
const RANDOM_BYTES = {
  selector: 'Identifier[name=/^(getRandomValues|randomBytes|randomFill(Sync)?|randomInt)$/]',
  message: 'Use randomHex, which the tests replace.',
};

module.exports = ts.config(
  { ignores: ['dist/', 'coverage/', 'saves/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['{src,__tests__,bench,scripts}/**/*.{ts,js}'],
    languageOptions: {
      parser: ts.parser,
      parserOptions: { project: 'tsconfig.eslint.json', tsconfigRootDir: __dirname },
    },
    plugins: { local: { rules: { exported, layers: layers.rule, 'node-version': nodeVersion } } },
    rules: { 'local/exported': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      'local/layers': 'error',
      'local/node-version': 'error',
      'no-restricted-syntax': ['error', ...EMPTY_METHODS, RANDOM_BYTES],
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
    files: ['src/page/**/*.ts'],
    languageOptions: { parserOptions: { project: 'src/page/tsconfig.json' } },
  },
  { files: ['src/storage/random.ts'], rules: { 'no-restricted-syntax': ['error', ...EMPTY_METHODS] } },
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
