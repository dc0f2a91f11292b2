export const help = {
  about: 'Pick your dice, arm your hero, beat par.',
  rules: [
    'Beat the Queen on the exit E in few turns. Each turn, pick one of two dice. Traps O and ladders H work as in Race; # is a medicine.',
    'Rest on a monster M to fight it as in Battle, from full HP. Win and pick a sword, shield or medicine (3 of each at most). Lose, and you drop your medicine, go back 10 cells (20 from the Queen) and get a random reward.',
    'Par is the average turns of perfect play. Cost is the turns your choices gave away, luck what chance saved you: turns = par − luck + cost.',
  ],
  ranking: {
    alone: 'The top 5 goes by least cost. Your first daily quest of each day counts.',
    inRoom: 'A round goes by least cost, then fewest turns. The unfinished come last.',
  },
};
