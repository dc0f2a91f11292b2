import { bind, KEYS, type Binding, type KeySpec } from '../../../screen/keymap';
import type { Screen } from '../../../screen/screen';
import type { ScreenFront } from '../../../screen/screen-front';
import { HelpView } from '../../../screen/screens/help-view';
import type { CampaignGame } from '../../entry';

export const WORKSHOP_KEYS = {
  pick: { keys: ['up', 'down', 'left', 'right'], shown: '↑↓←→', label: 'pick', help: 'pick a cell' },
  type: { keys: ['enter'], shown: 'Enter', label: 'type', help: 'type in the cell' },
  step: { keys: ['+', '=', '-', '_'], shown: '+/-', label: 'change', help: 'one more or less, or the next' },
  add: { keys: ['a'], shown: 'a', label: 'add', help: 'add an enemy below' },
  remove: { keys: ['d', 'delete'], shown: 'd', label: 'remove', help: 'remove the enemy' },
  shift: {
    keys: ['[', ']', '<', '>', ',', '.'],
    shown: '[]',
    label: 'move',
    help: 'fight it earlier or later',
  },
  undo: { keys: ['u'], shown: 'u', label: 'undo' },
  redo: { keys: ['r'], shown: 'r', label: 'redo' },
  tune: { keys: ['t'], shown: 't', label: 'tune', help: 'tune to a chance to win' },
  save: { keys: ['s'], shown: 's', label: 'save' },
} as const satisfies Record<string, KeySpec>;

export function keyOfGame({ key, label }: CampaignGame): KeySpec {
  return { keys: [key], shown: key, label };
}

const EXPLANATION = [
  'In a battle the hero fights from the top down, and each bar is the exact chance to get past that enemy. Most games end at the wall. The chart shows the chance to win if the chosen number were another.',
  'In a Gauntlet the last enemy is the boss, and the others are guards, numbered as here. Prizes, traits and the limit count only there. A good puzzle is won 50% to 92% of the time, and no simple rule scores over 75.',
  'A bundled campaign, or a file with comments or other columns, is saved as a copy.',
];

export class WorkshopHelp implements Screen {
  readonly element: HelpView;

  constructor(
    private readonly front: ScreenFront,
    private readonly games: readonly CampaignGame[],
  ) {
    this.element = new HelpView(front);
  }

  update(): void {
    this.element.update(['workshop'], 'workshop', EXPLANATION, [
      ...Object.values(WORKSHOP_KEYS),
      ...this.games.map(keyOfGame),
    ]);
  }

  bindings(): Binding[] {
    const close = (): void => this.front.remove(this);
    return [{ keys: ['?', 'enter'], shown: '', label: '', hidden: true, run: close }, bind(KEYS.back, close)];
  }
}
