import fs from 'node:fs';
import path from 'node:path';
import { openAuthorizedKeys } from '../../../src/server/ssh/authorized-keys';
import { fingerprintOf, readKey } from '../../../src/server/ssh/keys';
import { scratchFolder } from '../../support/scratch';

const LINES = [
  'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBCNf5ETNeef56NKiahmw9cyATCNiVwx1jBGAG1F8pzp alice@laptop',
  'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAID2VCw/lB8co2jupFpwTg7zphbMMbEwN4DpRX+lmpsVI bill@school',
];
const [first, second] = LINES;

async function read(contents: string | Buffer) {
  const file = path.join(scratchFolder(), 'keys');
  fs.writeFileSync(file, contents);
  const log: string[] = [];
  const keys = await openAuthorizedKeys(file, (line) => log.push(line.slice(file.length)));
  return { admitted: await Promise.all(LINES.map((line) => keys.has(fingerprintOf(readKey(line)!)))), log };
}

test.each([
  ['with CR line ends', LINES.join('\r')],
  ['by Notepad', `\ufeff${LINES.join('\r\n')}`],
  ['by Windows PowerShell', Buffer.from(`\ufeff${LINES.join('\r\n')}\r\n`, 'utf16le')],
])('a list that was saved %s admits all its keys', async (_, contents) => {
  expect(await read(contents)).toEqual({ admitted: [true, true], log: [] });
});

test.each([
  ['command="rsync --server"', 'command'],
  ['restrict,COMMAND="a,pty \\"b\\""', 'COMMAND'],
  ['from="10.0.0.1"', 'from'],
  ['no-pty,expiry-time="20200101"', 'expiry-time'],
  ['cert-authority,principals="bill"', 'cert-authority'],
  ['principals="bill"', 'principals'],
  ['verify-required', 'verify-required'],
  ['form="10.0.0.1"', 'form'],
  ['@revoked', '@revoked'],
])('a key with %s is skipped and logged', async (options, name) => {
  expect(await read(`${options} ${first}\n${second}`)).toEqual({
    admitted: [false, true],
    log: [`:1: skipped: the option ${name} is not supported`],
  });
});

test.each([
  'restrict,pty',
  'no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-pty,no-user-rc',
  'environment="NOTE=a,from=b c",permitopen="localhost:80",permitlisten="80",tunnel="1"',
])('a key with %s enters', async (options) => {
  expect(await read(`${options} ${first}\n${second}`)).toEqual({ admitted: [true, true], log: [] });
});

test('two keys on one line are pointed out', async () => {
  expect(await read(first + second)).toEqual({
    admitted: [true, false],
    log: [':1: skipped: a second key on the line; give it a line of its own'],
  });
});

test("a key in PuTTY's format gets one message, which says how to convert it", async () => {
  const block = `---- BEGIN SSH2 PUBLIC KEY ----\nComment: "a"\n${first.split(' ')[1]}\n---- END SSH2 PUBLIC KEY ----`;
  expect(await read(`${block}\n${second}`)).toEqual({
    admitted: [false, true],
    log: [expect.stringMatching(/^:1: skipped: .*ssh-keygen -i/)],
  });
});
