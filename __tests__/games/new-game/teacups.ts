// A whole game outside src/, and the smallest example of one. In each round all three players take two of four
// cups at once. A cup that nobody else took scores its number, and a die then spills one cup, which scores nothing.
import * as v from 'valibot';
import type { GameDefinition } from '../../../src/engine/definition';
import type { DiceBox } from '../../../src/engine/dice';
import { startGame } from '../../../src/engine/launch';
import { COMPUTER, person, withPlayerRenamed, type Participant } from '../../../src/engine/new-game';
import type { GameEntry } from '../../../src/games/entry';
import type { GameScreens } from '../../../src/screen/game-view';
import { bind } from '../../../src/screen/keymap';
import { inTone, Lines } from '../../../src/screen/widgets/text';
import { personName, whole } from '../../../src/storage/formats/format';

const ROUNDS = 2;
const SEATS = [0, 1, 2];
const LIST = { game: 'teacups', category: 'all', title: 'Teacups · Best' };

class Teacups {
  readonly position;

  constructor(
    private readonly pointsPerCup: number,
    from = { round: 1, cups: [null, null, null], points: [0, 0, 0] },
  ) {
    this.position = structuredClone(from);
  }

  get over() {
    return this.position.round > ROUNDS;
  }

  get due() {
    return this.over ? [] : SEATS.filter((seat) => !this.position.cups[seat]);
  }

  allows([first, second]: number[]) {
    return first !== second;
  }

  step(dice: DiceBox, emit, cups: number[], seat: number) {
    const state = this.position;
    if (cups) {
      state.cups[seat] = cups;
      return emit?.({ type: 'take', seat });
    }
    const spilled = dice.moves.roll(4);
    const scores = (cup: number) =>
      cup !== spilled && state.cups.flat().filter((each) => each === cup).length === 1;
    for (const each of SEATS)
      for (const cup of state.cups[each].filter(scores)) state.points[each] += cup * this.pointsPerCup;
    Object.assign(state, { round: state.round + 1, cups: [null, null, null] });
    emit?.({ type: 'spill', cup: spilled });
    if (this.over) emit?.({ type: 'end', points: state.points });
  }

  snapshot() {
    return structuredClone(this.position);
  }
}

export const newTeacups = (players: Participant[]) => ({ game: 'teacups', setup: () => ({ players }) });

const leader = ({ points }) => points.indexOf(Math.max(...points));
const standing = ({ players }, { points }) =>
  players.map(({ name }, seat) => `${name} ${points[seat]}`).join(', ');
const line = (text: string) => ({ text, tone: 'plain' as const });
const choice = v.pipe(v.array(whole(1, 4)), v.length(2));

export const FIRST_RULES: GameDefinition<any> = {
  name: 'teacups',
  rules: 1,
  schema: {
    setup: v.object({ players: v.array(v.object({ name: personName, computer: v.boolean() })) }),
    position: v.object({ round: whole(1), cups: v.array(v.nullable(choice)), points: v.array(whole()) }),
    choice,
    figures: { seat: whole() },
  },
  help: { about: 'Take the cups that nobody else wants.', rules: ['A cup that only you take scores.'] },
  delay: { seconds: 0, after: 'round' },
  create: (_setup, from) => new Teacups(1, from),
  seats: ({ players }) => players,
  renamed: withPlayerRenamed,
  autoChoice: () => [1, 2],
  again: ({ players }) => newTeacups(players),
  title: () => 'Teacups',
  welcome: () => [line('Tea is served.')],
  narrate: ({ players }, { events }) =>
    events.flatMap(({ type, seat, cup }) =>
      type === 'end'
        ? []
        : line(type === 'take' ? `${players[seat].name} takes two cups.` : `Cup ${cup} is spilled.`),
    ),
  standing,
  summary: (setup, position) => ({
    headline: line(`${setup.players[leader(position)].name} wins the tea party!`),
    details: [standing(setup, position)],
  }),
  prompts: {
    question: ({ setup, seat }) => [`${setup.players[seat].name}, name two cups.`],
    choiceIn: (_turn, answer) => (/^[\d ]+$/.test(answer) ? answer.split(' ').map(Number) : undefined),
  },
  ranking: {
    score(setup, position) {
      const seat = leader(position);
      return {
        list: LIST,
        seat,
        entry: { name: setup.players[seat].name, score: position.points[seat], seat },
      };
    },
    order: ({ score }) => [-score],
    explanation: 'Most points first.',
    headings: ['Points', 'Seat'],
    cells: ({ score, seat }) => [`${score}`, `${seat + 1}`],
    lists: () => [LIST],
    howToEnter: () => 'Win a tea party',
  },
};

/** What a later release might make of it: every cup scores ten times as much. */
export const SECOND_RULES: GameDefinition<any> = {
  ...FIRST_RULES,
  rules: 2,
  olderRules: [FIRST_RULES],
  create: (_setup, from) => new Teacups(10, from),
};

const TAKE = { keys: ['1', '2', '3', '4'], shown: '1-4', label: 'take a cup' };

const screens: GameScreens<any> = {
  keys: [TAKE],
  createView(context) {
    const { front, game, ownSeat } = context;
    const element = new Lines({ screen: front.display });
    const awaited = () => ownSeat?.match.awaitedAt(ownSeat);
    const taken: number[] = [];
    const take = (key: string) => {
      taken.push(Number(key));
      if (taken.length === 2)
        return context.send({ type: 'choose', seat: awaited()!, choice: taken.splice(0) });
    };
    return {
      element,
      status: ({ position }) => `round ${position.round}`,
      update(scene) {
        const { setup } = game.record;
        const turn = setup.players[awaited()!]?.name ?? 'nobody';
        element.setData([
          ...inTone('strong', [standing(setup, scene.position), `Waiting for ${turn}`]),
          ...game.log(10),
        ]);
      },
      playerBindings: () => (awaited() === undefined ? [] : [bind(TAKE, take)]),
    };
  },
};

const party = (name: string) => newTeacups([person(name), person('Hare'), COMPUTER]);

export function teacups(definition = FIRST_RULES): GameEntry {
  return {
    name: 'teacups',
    asks: { of: 'luck', minutes: 1 },
    definition: async () => definition,
    screens: async () => screens,
    menu: async (front) => ({
      page: () => ({
        title: 'Teacups',
        items: [{ label: 'Pour', choose: () => startGame(front, party(front.session.name)) }],
      }),
    }),
    command: {
      about: 'take tea with the March Hare',
      mainExample: 'teacups',
      examples: ['teacups --json'],
      run: (_args, context) => context.play(party),
    },
  };
}
