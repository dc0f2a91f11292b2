import { loadApp } from '../../../src/app/main-menu';
import { GAMES } from '../../../src/games';
import { WORKSHOP_KEYS } from '../../../src/games/battle/workshop/help';
import { KEYS, REPLAY_KEYS, type KeySpec } from '../../../src/screen/keymap';
import { HelpView } from '../../../src/screen/screens/help-view';
import { keyName } from '../../../src/screen/widgets/window';
import { Seat } from '../../support/seat';

test.each(['C.UTF-8', 'C'])(
  'in %s, every help text is whole in either column, and apart from the keys',
  async (LANG) => {
    const { screens } = await loadApp(GAMES);
    const specs = new Set<KeySpec>([
      ...[...screens.values()].flatMap(({ keys, replayKeys = [] }) => [...keys, ...replayKeys]),
      ...REPLAY_KEYS,
      ...Object.values(WORKSHOP_KEYS),
      KEYS.room,
    ]);
    const seat = await Seat.open({ env: { TERM: 'xterm', LANG } });
    const { manager } = seat;
    const element = new HelpView(manager);
    let keys: KeySpec[] = [];
    await manager.push({
      element,
      update: () => element.update(['race'], 'race', [], keys),
      bindings: () => [],
    });
    for (const spec of specs) {
      keys = [spec, spec];
      manager.redraw();
      await seat.settle();
      const [name, text] = [keyName(manager.display, spec), spec.help ?? spec.label];
      const column = `${`${name} `.padEnd(7)}${text}  `.padEnd(38);
      expect(seat.lines[21].slice(2, -2)).toBe(column + column);
    }
    await seat.leave();
  },
);
