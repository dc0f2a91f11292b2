import { nonEmpty, type OptionSpec } from '../../../input/arguments';

export const BOARD_OPTION: OptionSpec = {
  flags: '--board <FILE>',
  about: 'play on this board (unranked)',
  parse: nonEmpty,
};
