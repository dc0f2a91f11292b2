// Makes the README's pictures in docs/. See pictures/index.ts.
const path = require('node:path');
const { buildSync } = require('esbuild');

const root = path.join(__dirname, '..');
const outfile = path.join(root, 'node_modules', '.pictures', 'index.js');
buildSync({
  entryPoints: [path.join(__dirname, 'pictures', 'index.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  packages: 'external',
  supported: { 'dynamic-import': false },
});
process.chdir(root);
require(outfile);
