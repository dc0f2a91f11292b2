import { placings } from '../../../src/server/rooms/places';

test('equal results share a place, and each gets a point and one more for each player behind', () => {
  const orders = [
    [2, 1],
    [1, 5],
    [2, 1],
    [3, 0],
    [1, 6],
    [3, 0],
  ];
  const placed = placings(orders.map((order, index) => ({ member: index + 1, order, score: 0, cells: [] })));
  expect(placed.map(({ member, place, points }) => [member, place, points])).toEqual([
    [2, 1, 6],
    [5, 2, 5],
    [1, 3, 3],
    [3, 3, 3],
    [4, 5, 1],
    [6, 5, 1],
  ]);
});
