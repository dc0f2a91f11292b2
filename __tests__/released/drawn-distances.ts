// The first release told a carry as far as it was drawn, even where the entrance or the exit cut it short. Its long
// outputs are kept as digests, so they are compared with that one correction undone. walking.test.ts tests the correction.
import * as walking from '../../src/games/common/board/walking';

beforeEach(() => {
  jest.spyOn(walking, 'asTravelled').mockImplementation((_landed, carries) => [...carries]);
});
