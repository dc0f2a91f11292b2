// The items that show the games of rounds that are over.
import { watchReplay } from '../../engine/watch';
import type { Item, Menu } from '../../engine/menu';
import { showsScreens } from '../../screen/screen-front';
import type { Member } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { count, ordinal } from '../../text/format';
import { shownName } from './aliases';
import { gamesOfRound } from './past-rounds';
import { counts, latestPlacings, visiblePlacings } from './places';
import type { Visit } from './visit';

function replayItem({ front, room }: Visit, label: string, member: Member, about: string): Item[] {
  const { matches, state } = room.round ?? {};
  const match = room.partOf(member.id)?.match;
  const endedAt = state?.endedAt;
  if (!matches || !match || !endedAt) return [];
  const choose = (): Promise<void> => watchReplay(front, matches.replayOf(match, endedAt));
  return [{ label, about: [about], game: match.record.game, choose }];
}

function latestItems(visit: Visit): Item[] {
  const { front, room, member } = visit;
  const winner = room.roster.withId(latestPlacings(room.state).find(({ place }) => place === 1)?.member ?? 0);
  const winners = winner
    ? replayItem(visit, "Winner's game", winner, `Watch how ${shownName(winner)} won.`)
    : [];
  const match = room.partOf(member.id)?.match;
  if (room.round?.board || !match?.choices.length) return winners;
  if (!showsScreens(front) || !match.over)
    return [...winners, ...replayItem(visit, 'Your game', member, 'Go through it again.')];
  return [
    ...winners,
    { label: 'Your game', about: ['Compare it with the best play.'], choose: () => front.watch(match) },
  ];
}

function roundMenu({ front, rooms, room }: Visit, index: number, id: string): Menu {
  const watch = async (member: number): Promise<void> => {
    const round = await rooms.storedRound(room.state.code, id);
    const games = round ? await gamesOfRound(front.session.arcade, room.state, round) : [];
    const game = games.find(({ members }) => members.some((each) => each.id === member));
    if (!game) throw new UserError('That game is no longer there.');
    // A countdown may have taken the terminal elsewhere meanwhile.
    if (!room.running) await watchReplay(front, game.replay);
  };
  return {
    page() {
      const result = room.state.results[index]!;
      const { title, placings, code } = result;
      const items = visiblePlacings(room.state, placings).map(({ member, place, points }) => ({
        key: String(member),
        label: `${ordinal(place)} ${shownName(room.roster.withId(member)!)}`,
        value: count(counts(result) ? points : 0, 'point'),
        about: ['Choose to watch their game.'],
        choose: () => watch(member),
      }));
      return {
        title: `Round ${index + 1} · ${title}`,
        intro: [items.length > 0 ? [] : 'Nobody took part.', code ? `Its code: ${code}` : []].flat(),
        items,
      };
    },
  };
}

function roundsMenu(visit: Visit): Menu {
  const { front, room } = visit;
  return {
    page: () => ({
      title: `Room ${room.state.code} · all games`,
      items: room.state.results.flatMap(({ id, title }, index) =>
        id
          ? {
              label: `Round ${index + 1}`,
              value: title,
              about: ['Choose to see who played.'],
              choose: () => front.open(roundMenu(visit, index, id)),
            }
          : [],
      ),
    }),
  };
}

export function pastGameItems(visit: Visit): Item[] {
  const all: Item = {
    label: 'All games',
    about: ["Watch anyone's game of any round."],
    choose: () => visit.front.open(roundsMenu(visit)),
  };
  const hasGames = visit.room.state.results.some(({ id, placings }) => id && placings.length > 0);
  return hasGames ? [...latestItems(visit), all] : latestItems(visit);
}
