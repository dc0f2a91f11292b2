// The Wonderland names that an owner can give out in place of chosen ones.
import { randomHex } from '../../storage/random';
import type { Member, RoomState } from '../../storage/rooms';
import { foldName } from '../../storage/visitors';

// None of these is the name of a computer player, a hero or a foe.
export const CHARACTERS = (
  'Dinah Snowdrop Larkspur Tove Rath Borogove Flamingo Hedgehog Fawn Gnat Sheep Oyster Porpoise Salmon ' +
  'Ferret Beetle Banker Barrister Broker Boots Teapot Teacup Treacle Thimble Comfit Muffin Mushroom ' +
  'Marmalade Pudding Cabbage Rattle Sundial Tumtum Vorpal Brillig Mimsy Frabjous Beamish Tulgey Uffish'
).split(' ');
/** With these there are names for more members than a room can have. */
const EPITHETS = ['', 'Red ', 'White ', 'Tall ', 'Tiny ', 'Merry '];

/** The name that the room's other players and its big screen see. */
export function shownName({ name, alias }: Member): string {
  return alias ?? name;
}

/** For the owner, who must be able to tell who is who. */
export function bothNames({ name, alias }: Member): string {
  return alias ? `${name} (${alias})` : name;
}

function freeAlias(taken: ReadonlySet<string>): string | undefined {
  for (const epithet of EPITHETS) {
    const free = CHARACTERS.map((each) => epithet + each).filter((each) => !taken.has(foldName(each)));
    if (free.length > 0) return free[parseInt(randomHex(4), 16) % free.length];
  }
  return undefined;
}

/** Gives a Wonderland name to each person who needs one, or takes them all back. An owner who does not play needs none. */
export function withAliases(state: RoomState): RoomState {
  const { aliases, members, owner } = state;
  const isAmiss = ({ id, player, alias, plays, status }: Member): boolean =>
    aliases
      ? !alias && player !== null && status !== 'removed' && (plays || id !== owner)
      : alias !== undefined;
  if (!members.some(isAmiss)) return state;
  // Nobody goes by another member's real name.
  const taken = new Set(members.flatMap((each) => [each.name, shownName(each)]).map(foldName));
  const mended = members.map((member) => {
    if (!isAmiss(member)) return member;
    const alias = aliases ? (freeAlias(taken) ?? `Card ${member.id}`) : undefined;
    if (alias) taken.add(foldName(alias));
    return { ...member, alias };
  });
  return { ...state, members: mended };
}
