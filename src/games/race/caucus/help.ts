export const help = {
  about: 'Race for a crowd, on one board.',
  rules: [
    'All throw at once, each with a die of their own, and follow the path from S to the exit E. A throw that overshoots bounces back. In a room, whoever is slow is thrown for.',
    'Only the cell where you come to rest counts: # gives a life, ! takes one, a trap O sends you back 1 to 10 cells and a ladder H ahead 1 to 10. You start with 5 lives and drop out with none.',
    'The race ends when someone rests on E, or at most one runner is left. First come those on E, by fewest steps; then those still running, by their cell; then those who dropped out, the latest first.',
  ],
};
