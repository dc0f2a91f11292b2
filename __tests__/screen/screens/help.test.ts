import { Classroom } from '../../server/rooms/support';
import { KEY } from '../../support/emulator';

test("in a room, the help has each game's keys for a round, in the room's menu and in play", async () => {
  const school = await Classroom.start();
  const owner = await school.open('Ann', 'quest');
  const expectRoomHelp = async () => {
    await owner.press('?');
    expect(owner.text).toMatch(/\[Quest\][^]*walk on[^]*the clock runs on/);
    expect(owner.text).not.toMatch(/a hint \(|save and go/);
    await owner.press(KEY.right);
    expect(owner.text).toMatch(/\[Gauntlet\][^]*Bksp[^]*the clock runs on/);
    expect(owner.text).not.toContain('a hint (');
    await owner.press(KEY.escape);
  };
  await expectRoomHelp();
  await school.begin(owner);
  await expectRoomHelp();
});
