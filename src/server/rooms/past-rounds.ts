import type { Arcade } from '../../engine/arcade';
import type { Replay } from '../../storage/formats/games';
import type { Member, RoomState, RoundState } from '../../storage/rooms';
import { deal } from './dealer';
import { gameOf } from './games';
import { RoundMatches } from './matches';

export interface PastGame {
  /** The players, without those who were removed. */
  readonly members: readonly Member[];
  readonly replay: Replay;
}

/** Plays a stored round again from its seed and choices. Each game goes as far as it went, under the members' names. */
export async function gamesOfRound(
  arcade: Pick<Arcade, 'games' | 'clock' | 'workers'>,
  { members }: Pick<RoomState, 'members'>,
  round: RoundState,
): Promise<PastGame[]> {
  const game = gameOf(arcade.games, round);
  const dealt = await deal(arcade, game, round.terms, round.seed);
  const matches = new RoundMatches(round, game, dealt, {
    arcade,
    roster: { withId: (id) => members.find((member) => member.id === id) },
    fault(error) {
      throw error;
    },
  });
  const games = matches.all.flatMap((match) => {
    const players = matches.everyPart.flatMap(
      (part) => (part.match === match && matches.memberAt(part)) || [],
    );
    if (players.length === 0 || match.choices.length === 0 || !round.endedAt) return [];
    return { members: players, replay: matches.replayOf(match, round.endedAt) };
  });
  matches.close('');
  return games;
}
