export const help = {
  about: 'A dice race past traps and ladders.',
  rules: [
    'Throw one die in turn and follow the path from S to the exit E, 299 cells on. The first to rest exactly on E wins; a throw that overshoots bounces back.',
    'You start with 5 lives and lose at once with none. Only the cell where you come to rest counts: # gives a life, ! takes one, a trap O sends you back 1 to 10 cells and a ladder H ahead 1 to 10. Where they drop you counts too.',
    'Steps are the pips you have thrown. Reach the exit in few of them to enter the top 5 of your difficulty.',
  ],
};
