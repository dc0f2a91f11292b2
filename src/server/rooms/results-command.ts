// What `ssh HOST results …` does.
import { RoomFiles } from '../../storage/room-files';
import { InputError } from '../../text/errors';
import type { Community } from '../community';
import type { Reply } from '../host/reply';
import { resultsOfRoom } from '../host/rooms';
import { expectOptions } from '../session/help';
import { entryIn, type Asker } from './commands';
import { memberOf } from './members';

const FORMS = ['--csv', '--json'];

/** For a room's owner, also after the room has closed. Anyone else learns nothing, not even whether the room exists. */
export async function ownResults(
  community: Community,
  { rooms, player, address }: Asker,
  words: readonly string[],
): Promise<Reply> {
  expectOptions('results', words, FORMS);
  if (FORMS.every((form) => words.includes(form))) throw new InputError('--csv cannot be used with --json.');
  const { code, ticket } = entryIn(
    words.filter((word) => !FORMS.includes(word)),
    'Use "results CODE [--csv|--json]".',
  );
  const live = rooms.inMemory.find(({ state }) => state.code === code);
  const state = live?.state ?? (await new RoomFiles(community.store.access).peek(code))?.state;
  const member = state && memberOf(state, player, ticket);
  const isOwner = member?.status === 'in' && member.id === state?.owner;
  // A return code can be guessed at, and a key cannot.
  if (!isOwner || member.player !== player.id) rooms.wrongCodes.expectFew(address);
  if (isOwner) return resultsOfRoom(community, [code]);
  rooms.wrongCodes.add(address);
  throw new InputError(`You own no room with the code ${code}. Only a room's owner gets its results.`);
}
