import { headlineOf } from '../../../src/screen/screens/standings-view';
import { Classroom } from '../../server/rooms/support';

test('a race has a leader only once every runner has a place', async () => {
  const at = await Classroom.start();
  const [ann] = [await at.open('Ann', 'race'), await at.join('Bob')];
  await at.begin(ann);
  const standings = at.room.standings();
  const withBobAt = (place: number | null) =>
    headlineOf({
      ...standings,
      players: standings.players.map((each) => ({ ...each, place: each.name === 'Ann' ? 1 : place })),
    }).join(' ');
  expect(withBobAt(null)).toBe('');
  expect(withBobAt(2)).toMatch(/^Ann LEADS$/i);
});
