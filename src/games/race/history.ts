import type { Recording } from '../../engine/history/definition';
import { otherSeat } from './rules';
import { DIFFICULTIES } from './rules/difficulty';
import type { RaceTypes } from './schema';

export const history: Recording<RaceTypes> = {
  result({ difficulty, players }, { runners, result }, _review, at) {
    const seat = at === 0 ? 0 : 1;
    const { steps, turns, lives } = runners[seat];
    return {
      level: difficulty ?? 'own board',
      won: result?.winner === seat,
      reason: result?.reason ?? null,
      opponent: players[otherSeat(seat)].name,
      steps,
      turns,
      lives,
    };
  },
  levels: DIFFICULTIES,
  measure: { field: 'steps', better: 'less', counts: ({ won, reason }) => won === true && reason === 'exit' },
};
