import { FIGURE_GLOSSARY, PLANNING_TIPS, TRAIT_GLOSSARY } from '../common/puzzle/help';

export const help = {
  about: 'Pick whom to fight, then watch the battle.',
  rules: [
    'Plan which guards to fight before the boss, and in what order. HP carries over. Each guard keeps a prize: a sword (ATK up by half), a shield (DEF up by half) or a medicine (full HP, taken at 30%). A hit does ATK − DEF and a critical hit 2 × ATK − DEF, so each prize changes the other tolls.',
    "You have five tries. Each is shown as a battle, but scored by its exact chance to win: the best plan's is 100.",
  ],
  glossaries: [TRAIT_GLOSSARY, FIGURE_GLOSSARY],
  ranking: {
    alone: 'The top 5 goes by score, then tries, then time.',
    inRoom: 'A round goes by score, then fewest tries to reach it.',
  },
};

/** What a first game teaches, in the order in which it is needed. */
export const TIPS = {
  ...PLANNING_TIPS,
  score:
    "A try is scored by its exact chance to win, not by the dice of one battle. The best plan's chance scores 100.",
};
