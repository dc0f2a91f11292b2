export const help = {
  about: 'Pick whom to fight, then watch the battle.',
  rules: [
    'Plan which guards to fight before the boss, and in what order. HP carries over. Each guard keeps a prize: a sword (ATK up by half), a shield (DEF up by half) or a medicine (full HP, taken at 30%). A hit does ATK − DEF, so each prize changes the other tolls: the HP that a fight costs on average.',
    "A try plays your plan once as in Battle, but those dice do not count. Your score is its exact chance to win as a share of the best plan's, and 100 solves the puzzle. You have five tries.",
  ],
  ranking: {
    alone: 'The top 5 goes by score, then tries, then time.',
    inRoom: 'A round goes by score, then fewest tries to reach it.',
  },
};

/** What a first game teaches, in the order in which it is needed. */
export const TIPS = {
  goal: 'Alone, you are no match for the boss. Guards cost health to beat, but their prizes make every later fight cheaper.',
  tolls: 'A toll is the HP that a fight costs on average. See how each prize changes the other tolls.',
  order: 'Order matters too. Look for the plan that leaves most health after the boss.',
  score:
    "A try is scored by its exact chance to win, not by the dice of one battle. The best plan's chance scores 100.",
  again: 'Mend the fight in which most heroes fell: arm yourself before it, or leave that guard out.',
};
