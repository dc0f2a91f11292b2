// The owner's try at a chosen puzzle before its round.
import { Match } from '../../engine/match/match';
import { explainUnranked } from '../../engine/match/paced-game';
import { SOLO } from '../../engine/match/policy';
import type { Ending, MatchStore } from '../../engine/match/store';
import { pacingFor, present } from '../../engine/launch';
import { person } from '../../engine/new-game';
import { deal, seedFor } from './dealer';
import { withMember } from './members';
import type { Visit } from './visit';

const CHOSEN = 'puzzle';
/** Of each member's trials, the room remembers the latest. */
const MOST_REMEMBERED = 100;

/** A trial is stored nowhere, so no list of replays can show its puzzle to the players. */
class TrialStore implements MatchStore {
  readonly saving = { is: 'unwritten' } as const;
  private ending: Ending | undefined = undefined;

  constructor(
    private readonly match: Match,
    private readonly now: () => number,
  ) {}

  save(): Promise<void> {
    return Promise.resolve();
  }

  finish(): Promise<void> {
    const { match } = this;
    const replay = match.replay(new Date(this.now()).toISOString());
    this.ending = { replay, review: match.review(), ranking: explainUnranked(CHOSEN) };
    return this.save();
  }

  endingFor(): Ending | undefined {
    return this.ending;
  }
}

/** Plays the next round's puzzle alone. The member is then placed in no round that has it. */
export async function beginTrial(visit: Visit): Promise<void> {
  const { front, room } = visit;
  const { session } = front;
  const { arcade, player } = session;
  const { nextGame: game } = room;
  const { terms } = room.state;
  if (!terms.puzzle) return;
  const seed = seedFor(arcade, terms);
  const { setupFor, solution } = await deal(arcade, game, terms, seed);
  if (room.running || room.closed || !session.room) return;
  const tried = [...new Set([...(visit.member.tried ?? []), terms.puzzle.id])].slice(-MOST_REMEMBERED);
  room.amend((state) => withMember(state, visit.member.id, { tried }));
  const setup = (): unknown => setupFor([person(session.name)]);
  const record = arcade.games.newRecord({ game: game.name, rules: game.rules, setup }, [player.id], seed);
  const match = new Match(record, {
    ...pacingFor(front, record),
    solution,
    unranked: CHOSEN,
    policy: SOLO,
    store: (made) => new TrialStore(made, () => arcade.clock.now()),
  });
  void session.leaveMatch();
  present(front, session.sit(match, 0));
}
