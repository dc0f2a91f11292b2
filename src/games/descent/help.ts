import type { Help } from '../../engine/help';
import { CHARM_NAMES } from '../common/puzzle/rules/charms';
import { FIGURE_GLOSSARY, PLANNING_TIPS, TRAIT_GLOSSARY } from '../common/puzzle/help';
import { charmText } from './words';

export const help: Help = {
  about: 'Six floors down the rabbit hole, on a few lives.',
  rules: [
    'Beat the boss of each of six floors. Plan which guards to fight first: HP carries over, and each keeps a sword (ATK up by half), a shield (DEF up by half) or a medicine (full HP, drunk on your turn at 30% or less). A hit does ATK − DEF. 20% of attacks are critical hits, for 2 × ATK − DEF, and 10% miss. A toll is the HP that a fight costs on average.',
    "Then the dice play your plan. A loss costs a life, and you plan again. Each floor starts afresh, but you keep one of its charms. A plan scores its exact chance as a share of the best, and each floor's first plan counts. The top 5 goes by floors, then mean score, then lives.",
  ],
  glossaries: [
    TRAIT_GLOSSARY,
    { title: 'Charms', entries: CHARM_NAMES.map((charm) => ({ term: charm, text: charmText(charm) })) },
    FIGURE_GLOSSARY,
  ],
};

/** What a first descent teaches, in the order in which it is needed. */
export const TIPS = {
  way: 'Beat the boss of each floor. You plan the fights, and then the dice play them: a loss costs a life. Each new floor gives you a charm.',
  ...PLANNING_TIPS,
  undo: 'Press a number again to take that guard out. Nothing counts until you fight.',
  medicine: 'A medicine refills your HP, but only on your turn, at 30% or less.',
  blows: 'One attack in five is a critical hit, at twice the ATK. One in ten misses.',
  dice: 'Now the dice play it. Watch the chance move with every blow.',
  charms: 'A charm stays with you to the bottom. Look at the bosses to come, as well as at this floor.',
  score:
    'The dice decide your lives, but not your score: a plan scores its exact chance, as a share of the best.',
};
