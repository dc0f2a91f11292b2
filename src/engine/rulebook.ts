import type { GameName } from '../storage/formats/games';

/** Each game's rules, in paragraphs, for the help of both front ends. */
export const RULEBOOK: Readonly<Record<GameName, readonly string[]>> = {
  race: [
    'Throw one die in turn and follow the path from S to the exit E, 299 cells on. The first to rest exactly on E wins; a throw that overshoots bounces back.',
    'You start with 5 lives and lose at once with none. Only the cell where you come to rest counts: # gives a life, ! takes one, a trap O sends you back 1 to 10 cells and a ladder H ahead 1 to 10. Where they drop you counts too.',
    'Steps are the pips you have thrown. Reach the exit in few of them to enter the top 5 of your difficulty.',
  ],
  battle: [
    'The hero fights the enemies one by one, striking first. An attack hits (70%) for ATK minus DEF, is critical (20%) for twice ATK minus DEF, or misses (10%). HP carries over. At 30% HP or less the hero takes a medicine, if any is left, and is whole again.',
    'Each win brings a sword (30%, ATK +50%), a shield (30%, DEF +50%) or a medicine (40%). The hero loses at 0 HP, or on meeting an enemy whose DEF is at least twice their ATK.',
    'The top 5 of a campaign goes by most enemies defeated.',
  ],
  quest: [
    'Beat the Queen on the exit E in few turns. Each turn, pick one of two dice. Traps O and ladders H work as in Race; # is a medicine.',
    'Rest on a monster M to fight it as in Battle, from full HP. Win and pick a sword, shield or medicine (3 of each at most). Lose, and you drop your medicine, go back 10 cells (20 from the Queen) and get a random reward.',
    'Par is the average turns of perfect play. Cost is the turns your choices gave away, luck what chance saved you: turns = par − luck + cost. The top 5 goes by least cost. Your first daily quest of each UTC day counts.',
  ],
};
