import type { Glossary } from '../../../engine/help';
import { capitalised } from '../../../text/format';
import { TRAIT_NAMES, TRAITS } from './rules/traits';

export const TRAIT_GLOSSARY: Glossary = {
  title: 'Traits',
  entries: TRAIT_NAMES.map((term) => ({
    term,
    text: `${capitalised(TRAITS[term].rule)}.`,
    tip: `${capitalised(TRAITS[term].advice)}.`,
  })),
};

export const FIGURE_GLOSSARY: Glossary = {
  title: 'Figures',
  entries: [
    { term: 'hit', text: '70% of attacks. It does ATK − DEF.' },
    { term: 'critical hit', text: '20% of attacks. It does 2 × ATK − DEF. The other 10% miss.' },
    { term: 'too tough', text: "Even the hero's critical hit does nothing, so the fight is lost." },
    { term: 'toll', text: 'The HP that a fight costs on average, critical hits and misses included.' },
    {
      term: 'health left',
      text: 'A rough guide: full HP less the tolls. At 30% or less, a medicine adds 70%.',
    },
    { term: '29+', text: 'Health left of 29, and a medicine still in hand.' },
    { term: 'medicine', text: "Refills HP, but only on the hero's turn, at 30% or less." },
    { term: '16+6', text: 'A toll of 6, after a thirsty foe has drunk 16 HP. MED+6 is a thief.' },
    { term: 'fallen -12', text: 'The tolls are 12 more than the hero has. Lucky dice may win.' },
    { term: '11↑', text: "A foe's figure that a trait has raised, as your plan would meet that foe." },
  ],
};

/** What a first game teaches, in the order in which it is needed. */
export const PLANNING_TIPS = {
  goal: 'Alone, you are no match for the boss. Guards cost health to beat, but their prizes make every later fight cheaper.',
  tolls: 'A toll is the HP that a fight costs on average. See how each prize changes the other tolls.',
  order:
    'Order matters too. Health left is a guide by averages: more is usually better, but a critical hit can kill a hero who runs low.',
};
