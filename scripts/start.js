// `npm start`: the arcade with ./saves as its save directory.
const path = require('node:path');

require('./ensure');

const root = path.join(__dirname, '..');
process.env.WONDERLAND_SAVES ||= path.join(root, 'saves');
// npm runs scripts in the project's folder; file arguments are meant from where it was called.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
require('../dist/wonderland').load(path.join(root, 'dist')).exports.runProcess(root);
