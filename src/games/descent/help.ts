import type { Help } from '../../engine/help';
import { CHARM_NAMES } from '../common/puzzle/rules/charms';
import { FIGURE_GLOSSARY, PLANNING_TIPS, TRAIT_GLOSSARY } from '../common/puzzle/help';
import { charmText } from './words';

export const help: Help = {
  about: 'Six floors down, where the dice count.',
  rules: [
    'Beat the boss of each of six floors. Plan which guards to fight first, and in what order: HP carries over, and each guard keeps a sword (ATK up by half), a shield (DEF up by half) or a medicine (full HP, taken at 30%). A hit does ATK − DEF. A toll is the HP that a fight costs on average.',
    'Then the dice play your plan. A loss costs a life, and you plan that floor again. Each floor starts afresh, but you keep one charm of the three that it offers. A plan scores its exact chance as a share of the best, and your score is the mean of the first plan on each floor. The top 5 goes by floors, then score, then lives.',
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
  medicine: 'A medicine is drunk by itself when your HP falls to 30%, and refills it.',
  dice: 'Now the dice play it. Watch the chance move with every blow.',
  charms: 'A charm stays with you to the bottom. Look at the bosses to come, as well as at this floor.',
  score:
    'The dice decide your lives, but not your score: a plan scores its exact chance, as a share of the best.',
};
