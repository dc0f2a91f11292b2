import { routeOf } from '../../../src/server/web/routes';

test.each([
  ['/', undefined],
  ['/?plain', undefined],
  ['/play/R2GGAG3VFND1', 'play R2GGAG3VFND1'],
  ['/bcdf/', 'room BCDF'],
  ['/BCDF-GHJK?plain', 'room BCDF-GHJK'],
  ['/BCDF/screen', 'standings BCDF'],
  ['/BCDF/results.csv', 'results BCDF --csv'],
])('%s is the command %s', (address, command) => {
  expect(routeOf(address)).toMatchObject({ command });
});

test.each([
  '/new',
  '/play/a%20--json',
  '/play/--help',
  '/BCDF/other',
  '/favicon.ico',
  '/page/../x',
  '//BCDF',
  '*',
])('%s is nothing', (address) => expect(routeOf(address)).toBeUndefined());
