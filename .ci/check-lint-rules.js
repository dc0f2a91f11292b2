// Shows that each of the project's own lint rules fires, and that it lets the right code pass.
// Without this, typescript-eslint would assume that CI lints each file once, as it is on the disk.
process.env.TSESTREE_SINGLE_RUN = 'false';
const { ESLint } = require('eslint');

const MATCH = 'src/engine/match/match.ts';
const TEST = '__tests__/text/name.test.ts';
const SCRIPT = 'scripts/start.js';
const method = (text) => `export class A extends Map { ${text} }`;

/** For each rule: the file that the code stands in for, the code, and whether the rule refuses it. */
const CASES = {
  'local/layers': [
    [MATCH, "import { Disk } from '../../storage/disk';", true],
    [MATCH, "import type { Store } from '../../storage/store';", true],
    [MATCH, "import { decode } from '../../storage/formats/format';", true],
    [MATCH, "import type { Replay } from '../../storage/formats/games';", false],
    [MATCH, "import { Saver } from '../saving/saver';", true],
    [MATCH, "import { isFailing } from '../saving/state';", false],
    [MATCH, "import { Backlog } from '../saving/backlog';", true],
    [MATCH, "void import('../saving/retrying-writer');", true],
    [MATCH, "export * from '../history/keeper';", true],
    [MATCH, "import fs from 'node:fs';", true],
    [MATCH, "import '../../screen/manager';", true],
    ['src/server/server.ts', "import type { Connection } from 'ssh2';", true],
    ['src/server/server.ts', "export type Client = import('ssh2').Connection;", true],
    ['src/server/server.ts', "import '../page/link';", true],
    ['src/page/link.ts', "import '../engine/clock';", true],
    ['src/page/link.ts', "import '../server/web/protocol';", false],
    ['src/server/ssh/login.ts', "import { Server } from 'ssh2';", false],
  ],
  'no-restricted-syntax': [
    [MATCH, method('override clear(): void {}'), true],
    [MATCH, method('save(): void { /* Later. */ }'), true],
    [MATCH, method('override clear(): void { return undefined; }'), true],
    [MATCH, method('override clear = (): void => undefined;'), true],
    [MATCH, 'export const store = { async save() {} };', true],
    [MATCH, method('override get size(): number { return 1; }'), false],
    [MATCH, 'export class A { constructor(readonly id: string) {} }', false],
  ],
  'local/exported': [
    [TEST, "import { GONE } from '../../src/text/format';", true],
    [TEST, "import gone from '../../src/text/format';", true],
    [TEST, "export { GONE } from '../../src/text/format';", true],
    [TEST, "import * as format from '../../src/text/format'; format.gone();", true],
    [TEST, "async () => { const { gone } = await import('../../src/text/format'); };", true],
    [TEST, "import { count } from '../../src/text/gone';", true],
    [TEST, "import { gone } from 'node:fs';", true],
    [TEST, "import { count as counted } from '../../src/text/format';", false],
    [TEST, "import Gauge from 'blessed-contrib/lib/widget/gauge';", false],
    ['bench/launch.bench.ts', "import { gone } from './support/measure';", true],
    [SCRIPT, "const { gone } = require('./eslint-layers');", true],
    [SCRIPT, "const { isPure } = require('./eslint-layers');", false],
  ],
  'local/node-version': [
    [MATCH, "import crypto from 'node:crypto'; crypto.hash('sha256', '');", true],
    [MATCH, "import { styleText } from 'node:util';", true],
    [MATCH, "import { statfs } from 'node:fs';", false],
  ],
};

async function check() {
  const eslint = new ESLint();
  for (const [rule, cases] of Object.entries(CASES)) {
    for (const [filePath, code, refused] of cases) {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      const fatal = messages.find((message) => message.fatal);
      if (!fatal && messages.some(({ ruleId }) => ruleId === rule) === refused) continue;
      console.error(
        `${fatal?.message ?? `${rule} ${refused ? 'passes' : 'refuses'}`} in ${filePath}: ${code}`,
      );
      process.exitCode = 1;
    }
  }
  if (!process.exitCode)
    console.log(`The lint rules judge ${Object.values(CASES).flat().length} cases rightly.`);
}

void check();
