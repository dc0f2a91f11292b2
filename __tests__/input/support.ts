import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import * as fighters from '../../src/input/fighters';
import { Problems } from '../../src/input/problems';
import { InputError } from '../../src/text/errors';

export const parseHero = (text: string, problems: Problems) => fighters.parseHero(text, problems)?.hero;
export const parseEnemies = (text: string, problems: Problems) =>
  fighters.parseEnemies(text, problems)?.enemies;

/** What a parser makes of a text in a file called `f`: its value, or its problems as one string. */
export function outcome<T>(
  parse: (text: string, problems: Problems) => T | undefined,
  text: string,
): T | string {
  const problems = new Problems('f');
  const value = parse(text, problems);
  return value === undefined || problems.found ? problems.messages.join('\n') : value;
}

/** A folder for the tests of one file, removed after them. */
export function scratchFolder() {
  const root = mkdtempSync(join(tmpdir(), 'wonderland-input-'));
  afterAll(() => rmSync(root, { recursive: true }));
  return {
    path: (name: string): string => join(root, name),
    write(name: string, contents: string | Uint8Array): string {
      const path = join(root, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
      return path;
    },
    /** The message of the InputError that must come, with paths relative to the folder. */
    async refusal(reading: Promise<unknown>): Promise<string> {
      const error = await reading.catch((thrown: unknown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      return (error as InputError).message.replaceAll(root + sep, '');
    },
  };
}
