import { createECDH, createHash, createPrivateKey } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { wonderland } from '../support/command';
import { replayFilesIn, ROOT, scratchFolder } from '../support/scratch';

const folderOf = (release: number) => path.join(ROOT, '__tests__', 'fixtures', `release-${release}`);

const sha256 = (text: string) => createHash('sha256').update(text).digest();

// The local player's id, and so the id of a daily attempt, follows the user's name.
beforeEach(() => {
  jest.spyOn(os, 'userInfo').mockReturnValue({ username: 'alice' } as any);
});

export function recorded(name: string, release = 1) {
  return JSON.parse(fs.readFileSync(path.join(folderOf(release), `${name}.json`), 'utf8'));
}

/** A copy of the save directory that a release made. */
export function releasedSaves(release = 1) {
  const saves = scratchFolder();
  fs.cpSync(path.join(folderOf(release), 'save-directory'), saves, { recursive: true });
  return saves;
}

/** The releases' `fight` events named the foe, and had none of its figures. */
const FOE_AS_MET = /(?<=^\{"type":"fight","enemy":".*"),"hp":\d+,"atk":\d+,"def":\d+(?=\}$)/gm;

/** Output as the fixtures keep it: line by line, or, when it is long, as a digest and its two ends. */
export function abridged(printed: string) {
  const text = printed.replace(FOE_AS_MET, '');
  const lines = text.split('\n');
  if (text.length <= 3000) return lines;
  const cut = (some: string[]) => some.map((line) => line.slice(0, 160));
  const [first, last] = [cut(lines.slice(0, 4)), cut(lines.slice(-8))];
  return { lines: lines.length, sha256: sha256(text).toString('hex'), first, last };
}

export function outcome({ status, stdout, stderr }: { status: number; stdout: string; stderr: string }) {
  return { status, stdout: abridged(stdout), stderr: abridged(stderr) };
}

export const replaysIn = (saves: string) =>
  replayFilesIn(saves)
    .map((file) => path.basename(file))
    .sort();

/** Where a replay is now: in the old folder, or moved to its player's. */
export function replayIn(saves: string, name: string) {
  return path.join(
    saves,
    replayFilesIn(saves).find((file) => path.basename(file) === name)!,
  );
}

/** What the program says of a replay. Its bytes are not compared, as its format may move on. */
export async function replayReport(saves: string, name: string) {
  const file = replayIn(saves, name);
  const verified = await wonderland(['replay', file, '--verify'], { saves });
  return {
    verify: outcome({ ...verified, stdout: verified.stdout.replace(file, 'FILE') }),
    json: outcome(await wonderland(['replay', file, '--json'], { saves })),
  };
}

/** Each top 5 list that has entries, as a table. */
export async function topFive(saves: string) {
  const tables = (await wonderland(['scores'], { saves })).stdout.trimEnd().split('\n\n');
  return Object.fromEntries(
    tables
      .map((table) => table.split('\n'))
      .filter(([, heading]) => heading.includes('#'))
      .map(([title, ...rows]) => [title, rows]),
  );
}

/** What plain mode says after the prompt of a menu, up to the main menu, to which later releases add. */
export function saidAfter(menu: string, stdout: string) {
  const told = new RegExp(`^${menu}\\.\n[^]*?^Type a number.*\n([^]*?)^Wonderland Arcade\\.$`, 'm');
  return abridged(told.exec(stdout)![1]);
}

/** The same private key for a name in every run, so that none has to be stored. */
export function keyOf(name: string) {
  const [secret, curve] = [sha256(`release-1 test key of ${name}`), createECDH('prime256v1')];
  curve.setPrivateKey(secret);
  const point = curve.getPublicKey();
  const [d, x, y] = [secret, point.subarray(1, 33), point.subarray(33)].map((n) => n.toString('base64url'));
  const key = createPrivateKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', d, x, y } });
  return key.export({ format: 'pem', type: 'sec1' }) as string;
}
