// A made-up format, as three releases knew it.
import fs from 'node:fs';
import * as v from 'valibot';
import { Document } from '../../../src/storage/document';
import { encode, type Format } from '../../../src/storage/formats/format';
import { contentsOf, put, refuseWrites, storeIn, textOf } from '../support';

const FIRST: Format<any> = { name: 'pet', upgrades: [], sealed: true, schema: v.object({ pet: v.string() }) };
const SECOND: Format<any> = {
  ...FIRST,
  upgrades: [({ pet }) => ({ pets: (pet as string).split(' and ') })],
  schema: v.object({ pets: v.array(v.string()) }),
};
const THIRD: Format<any> = {
  ...FIRST,
  upgrades: [...SECOND.upgrades, ({ pets }) => ({ pets: (pets as string[]).map((name) => ({ name })) })],
  schema: v.object({ pets: v.array(v.object({ name: v.string() })) }),
};

const OLDEST = encode(FIRST, { pet: 'Dinah and Kitty' });
const LATEST = { pets: [{ name: 'Dinah' }, { name: 'Kitty' }] };
const UPGRADED = { 'pet.json': encode(THIRD, LATEST), 'pet.json.bak': encode(THIRD, LATEST) };

function stored(text: string, backup = text, format = THIRD) {
  const { saves, notices, store } = storeIn();
  put(saves, 'pet.json', text);
  put(saves, 'pet.json.bak', backup);
  return { saves, notices, document: new Document(store.access, 'pet.json', format) };
}

afterEach(() => jest.restoreAllMocks());

test.each([
  [1, OLDEST],
  [2, encode(SECOND, { pets: ['Dinah', 'Kitty'] })],
])(
  'a file of version %i goes through each later step when read, and is stored as version 3',
  async (version, text) => {
    const { saves, notices, document } = stored(text);
    expect(JSON.parse(text).version).toBe(version);
    expect(await document.read()).toEqual(LATEST);
    expect(contentsOf(saves)).toEqual(UPGRADED);
    expect(JSON.parse(textOf(saves, 'pet.json')).version).toBe(3);
    expect(notices).toEqual([]);
  },
);

test('a change to an old file starts from its upgraded value', async () => {
  const { document } = stored(OLDEST);
  await document.update(({ pets }) => ({ pets: pets.slice(1) }));
  expect(await document.read()).toEqual({ pets: [{ name: 'Kitty' }] });
});

test('an upgrade that cannot be written is used all the same, and stored at a later read', async () => {
  const { saves, document } = stored(OLDEST);
  const refusal = refuseWrites('EROFS');
  expect(await document.read()).toEqual(LATEST);
  expect(contentsOf(saves)).toEqual({ 'pet.json': OLDEST, 'pet.json.bak': OLDEST });
  refusal.mockRestore();
  await document.read();
  expect(contentsOf(saves)).toEqual(UPGRADED);
});

test.each([0, 1])(
  'a crash at write %i of an upgrade leaves two copies that each hold everything',
  async (crashAt) => {
    const { saves, document } = stored(OLDEST);
    const { rename } = fs.promises;
    let writes = 0;
    let leftOnDisk;
    jest.spyOn(fs.promises, 'rename').mockImplementation((from, to) => {
      if (writes++ === crashAt) leftOnDisk = contentsOf(saves);
      return rename(from, to);
    });
    await document.read();
    expect(writes).toBe(2);
    expect(leftOnDisk['pet.json.bak']).toBe(OLDEST);
    for (const first of [leftOnDisk['pet.json'], '{"format":"pe'])
      expect(await stored(first, leftOnDisk['pet.json.bak']).document.read()).toEqual(LATEST);
  },
);

test.each([
  ['edited', OLDEST.replace('Kitty', 'Snowdrop'), 'its checksum does not match'],
  ['of the wrong shape', encode(FIRST, { pet: 7 }), 'it does not fit version 1 of its format'],
])('an old file that is %s is set aside as it was, and its second copy upgraded', async (_, text, why) => {
  const { saves, notices, document } = stored(text, OLDEST);
  expect(await document.read()).toEqual(LATEST);
  expect(textOf(saves, 'pet.json.damaged-1')).toBe(text);
  expect(notices).toEqual([expect.stringContaining(why)]);
});

test('an earlier release leaves the upgraded file alone', async () => {
  const { saves, document } = stored(UPGRADED['pet.json'], OLDEST, SECOND);
  await expect(document.update(() => ({ pets: [] }))).rejects.toThrow('from a newer version');
  await expect(document.remove()).rejects.toThrow('left untouched');
  expect(contentsOf(saves)).toEqual({ ...UPGRADED, 'pet.json.bak': OLDEST });
});
